#include "ui/render/line_painter.h"

#include "ui/render/shapes.h"

#include <algorithm>

namespace tokisuji {
namespace {

QPen roundPen(const QColor& colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// `length` along the way from one point to another.
QPointF strideTo(QPointF from, QPointF to, qreal length)
{
    return (to - from) * (length / QLineF(from, to).length());
}

/// The edge of a band, which leaves what is under its middle in view.
void paintHollow(const Canvas& canvas, const QPainterPath& path, qreal breadth, const QPen& edge)
{
    QPainterPathStroker stroker(roundPen(Qt::black, breadth));
    stroker.setCurveThreshold(0.05);
    canvas.painter.strokePath(stroker.createStroke(path).simplified(), edge);
}

void paintArrowClue(const Canvas& canvas, const Clue& arrow, const QColor& colour)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal side = layout.cellSide();
    const qreal radius = side * 0.4;
    const QPen pen = roundPen(colour, side / 30);
    if (arrow.bulb.size() == 1) {
        canvas.drawDisc(layout.cellRect(arrow.bulb[0]).center(), radius, Qt::NoBrush, pen);
    } else {
        paintHollow(canvas, pathThrough(arrow.bulb, layout), 2 * radius, pen);
    }
    QPolygonF shaft;
    for (const Cell cell : arrow.cells) {
        shaft << layout.cellRect(cell).center();
    }
    // The head lies beyond the middle of its cell, clear of a digit there.
    const QPointF onward = strideTo(shaft[shaft.size() - 2], shaft.back(), side);
    const QPointF across(-onward.y(), onward.x());
    const QPointF tip = shaft.back() + onward * 0.41;
    shaft.front() += strideTo(shaft[0], shaft[1], radius);
    shaft << tip;
    painter.setPen(pen);
    painter.drawPolyline(shaft);
    painter.drawPolyline(
        QPolygonF{tip - onward * 0.15 + across * 0.14, tip, tip - onward * 0.15 - across * 0.14});
}

void paintDotted(const Canvas& canvas, const std::vector<Cell>& cells, const QColor& colour)
{
    const BoardLayout& layout = canvas.layout;
    const qreal side = layout.cellSide();
    QPointF from = layout.cellRect(cells.front()).center();
    for (const Cell cell : cells) {
        const QLineF leg(from, layout.cellRect(cell).center());
        const int dots = std::max(1, qRound(leg.length() / side * 5));
        for (int dot = 1; dot <= dots; ++dot) {
            canvas.drawDisc(leg.pointAt(static_cast<qreal>(dot) / dots), side * 0.062, colour);
        }
        from = leg.p2();
    }
}

} // namespace

void paintLine(const Canvas& canvas, const Clue& clue, bool isBroken)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal side = layout.cellSide();
    const auto pale = [&canvas, isBroken](const QColor& colour, float share) {
        const Theme& colours = canvas.theme;
        return isBroken ? colours.blend(colours.mistake, share + 0.18F)
                        : colours.blend(colour, share);
    };
    const QPainterPath path = pathThrough(clue.cells, layout);
    switch (clue.kind) {
    case ClueKind::Thermometer:
        painter.strokePath(path, roundPen(pale(theme.ink, 0.26F), side * 0.27));
        canvas.drawDisc(path.elementAt(0), side * 0.39, pale(theme.ink, 0.26F));
        break;
    case ClueKind::Arrow:
        paintArrowClue(canvas, clue, pale(theme.ink, 0.5F));
        break;
    case ClueKind::Renban:
        paintHollow(canvas, path, side * 0.26, roundPen(pale(theme.blocker, 0.65F), side / 30));
        break;
    case ClueKind::Whisper:
        painter.strokePath(path, roundPen(pale(theme.placement, 0.45F), side * 0.13));
        break;
    case ClueKind::Palindrome:
        paintDotted(canvas, clue.cells, pale(theme.ink, 0.4F));
        break;
    default:
        break;
    }
}

bool hasFineLine(const Rules& rules, Cell cell)
{
    return rules.hasClues() && std::ranges::any_of(rules.cluesAt(cell), [&](ClueId id) {
               const ClueKind kind = rules.clue(id).kind;
               return kind >= ClueKind::Arrow && kind <= ClueKind::Palindrome;
           });
}

} // namespace tokisuji

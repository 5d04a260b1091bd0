#include "ui/render/rule_painter.h"

#include "core/model/design.h"
#include "ui/render/shapes.h"

#include <algorithm>

namespace tokisuji {
namespace {

QColor washOf(const Theme& theme, float strength)
{
    QColor colour = theme.ink;
    colour.setAlphaF(std::min(1.0F, theme.tintStrength * strength));
    return colour;
}

/// Gives the cells of each house of a kind a letter, where their shape does not tell them apart.
/// `corner` is the way from the middle of the cell, such as (1, -1).
void paintLetters(const Canvas& canvas, HouseKind kind, QPointF corner)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal side = layout.cellSide();
    painter.setPen(theme.faint);
    const HouseSet houses = canvas.rules().houses(kind);
    for (const Cell cell : canvas.rules().cellsOf(houses)) {
        QString letters;
        for (const House house : canvas.rules().housesOf(cell) & houses) {
            letters += QChar(u'a' + house.number());
        }
        const qreal size = theme.fullSizeMarks && scene.sheet.marks(cell).empty() ? 0.27 : 0.17;
        painter.setFont(boardFace(side * size));
        const QFontMetricsF metrics(painter.font(), painter.device());
        const QPointF centre = layout.cellRect(cell).center() + corner * side * (0.49 - size * 0.6);
        painter.drawText(
            centre + QPointF(-metrics.horizontalAdvance(letters), metrics.xHeight()) / 2, letters);
    }
}

void paintRule(const Canvas& canvas, const Diagonals& rule)
{
    const QRectF grid = canvas.layout.gridRect();
    canvas.painter.setPen(
        QPen(washOf(canvas.theme, 2), canvas.layout.unit() / 36, Qt::SolidLine, Qt::FlatCap));
    if (rule.falling) {
        canvas.painter.drawLine(grid.topLeft(), grid.bottomRight());
    }
    if (rule.rising) {
        canvas.painter.drawLine(grid.bottomLeft(), grid.topRight());
    }
}

void paintRule(const Canvas& canvas, const ExtraRegions& rule)
{
    const auto& [painter, layout, scene, theme] = canvas;
    painter.setBrush(washOf(theme, 0.65F));
    painter.setPen(QPen(washOf(theme, 3.5F), layout.unit() / 60, Qt::DashLine));
    CellSet covered;
    bool areTangled = false;
    for (const CellSet& region : rule.regions) {
        painter.drawPath(
            outlineOf(region, layout, layout.cellSide() * 0.06, layout.cellSide() / 10));
        areTangled = areTangled || covered.intersects(region) || piecesOf(region).size() > 1;
        covered |= region;
    }
    if (areTangled && rule.regions.size() > 1) {
        paintLetters(canvas, HouseKind::Extra, {0.9, 0.9});
    }
}

void paintRule(const Canvas& canvas, const DisjointGroups& /*rule*/)
{
    // A cage's sum has the left corner.
    const bool hasCages = !canvas.rules().cluesOf(ClueKind::Cage).empty();
    paintLetters(canvas, HouseKind::Group, hasCages ? QPointF(0.85, -0.85) : QPointF(-1, -1));
}

void paintRule(const Canvas& canvas, const Parity& rule)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal side = layout.cellSide();
    painter.setBrush(washOf(theme, 0.85F));
    painter.setPen(QPen(washOf(theme, 1.3F), side / 60));
    for (const Cell cell : rule.even) {
        painter.drawRect(layout.cellRect(cell) - QMarginsF(1, 1, 1, 1) * (side * 0.09));
    }
    for (const Cell cell : rule.odd) {
        painter.drawEllipse(layout.cellRect(cell).center(), side * 0.44, side * 0.44);
    }
}

/// These hold everywhere alike, so only the words tell of them.
void paintRule(const Canvas& /*canvas*/, const AntiKnight& /*rule*/) {}
void paintRule(const Canvas& /*canvas*/, const AntiKing& /*rule*/) {}

/// The clue painter draws these, in two layers.
void paintRule(const Canvas& /*canvas*/, const Clues& /*rule*/) {}

} // namespace

void paintRules(const Canvas& canvas)
{
    for (const Rule& rule : canvas.rules().design().rules) {
        std::visit([&](const auto& kind) { paintRule(canvas, kind); }, rule);
    }
}

} // namespace tokisuji

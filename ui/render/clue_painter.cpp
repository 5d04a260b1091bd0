#include "ui/render/clue_painter.h"

#include "ui/render/line_painter.h"

#include <QPainterPath>

#include <algorithm>

namespace tokisuji {
namespace {

/// In cells, from the middle of an edge. BoardLayout::writingRect() keeps marks beyond it.
constexpr qreal signReach = 0.125;

struct ShownClue {
    const Clue* clue;
    bool isBroken;
    /// Of a cage: where its sum stands, if it has one, and whether an earlier one overlaps it.
    QRectF sum{};
    bool isInner = false;
};

/// On paper a sum is larger where it has no marks under it.
QFont sumFont(const Canvas& canvas, const Clue& cage)
{
    const Sheet& sheet = canvas.scene.sheet;
    const Cell cell = cage.cellSet().first();
    const bool isRoomy = canvas.theme.fullSizeMarks && !sheet.digits.at(cell) &&
                         canvas.scene.figure == Figure{} &&
                         (sheet.marks(cell) | sheet.cornerMarks(cell)).empty();
    return boardFace(canvas.layout.cellSide() * (isRoomy ? 0.29 : 0.23), QFont::Medium);
}

/// What keeps cages and sums clear of a theme's heavier lines.
qreal clearanceOn(const Canvas& canvas)
{
    return (canvas.theme.boxLineWeight - 1) * canvas.layout.thickLine() / 2;
}

/// Sums that share a cell stand side by side.
void placeCages(const Canvas& canvas, std::vector<ShownClue>& clues)
{
    const qreal side = canvas.layout.cellSide();
    const qreal rim = side * 0.06 + clearanceOn(canvas);
    Table<Cell, qreal> taken;
    CellSet caged;
    for (ShownClue& shown : clues) {
        const Clue& cage = *shown.clue;
        if (cage.kind != ClueKind::Cage) {
            continue;
        }
        shown.isInner = caged.intersects(cage.cellSet());
        caged |= cage.cellSet();
        if (cage.value > 0) {
            const Cell first = cage.cellSet().first();
            const QFontMetricsF metrics(sumFont(canvas, cage), canvas.painter.device());
            shown.sum = {canvas.layout.cellRect(first).topLeft() + QPointF(rim + taken[first], rim),
                         QSizeF(metrics.horizontalAdvance(QString::number(cage.value)),
                                metrics.capHeight())};
            taken[first] += shown.sum.width() + side * 0.1;
        }
    }
}

/// Broad lines come first, so that none covers a finer one.
std::vector<ShownClue> cluesShownOn(const Canvas& canvas)
{
    const std::vector<Clue>& broken = canvas.scene.brokenClues;
    std::vector<ShownClue> clues;
    for (const Clue& clue : canvas.rules().clues()) {
        if (clue.kind < ClueKind::NoDot && std::ranges::count(broken, clue) == 0) {
            clues.push_back({&clue, false});
        }
    }
    for (const Clue& clue : broken) {
        clues.push_back({&clue, true});
    }
    std::ranges::sort(clues, {}, [](const ShownClue& shown) {
        return std::pair<bool, const Clue&>(shown.clue->kind == ClueKind::Arrow, *shown.clue);
    });
    if (!clues.empty()) {
        placeCages(canvas, clues);
    }
    return clues;
}

/// A stretch of a cage's outline along one side of a cell. `out` leads out of the cage.
QLineF sideOfCage(const BoardLayout& layout, const CellSet& cage, Cell cell, QPoint out,
                  qreal inset)
{
    const auto has = [&](QPoint step) {
        const QPoint at = QPoint(cell.column(), cell.row()) + step;
        return std::min(at.x(), at.y()) >= 0 && std::max(at.x(), at.y()) < largestSide &&
               cage.contains(Cell::at(at.y(), at.x()));
    };
    if (has(out)) {
        return {};
    }
    const qreal half = layout.cellSide() / 2;
    const QPointF middle = layout.cellRect(cell).center() + QPointF(out) * (half - inset);
    // It stops short at an outer corner, and runs on to an inner one.
    const auto end = [&](QPoint along) {
        const qreal onward = has(along + out) ? inset : 0;
        return middle + QPointF(along) * (half + (has(along) ? onward : -inset));
    };
    const QPoint along(std::abs(out.y()), std::abs(out.x()));
    return {end(-along), end(along)};
}

void paintCage(const Canvas& canvas, const ShownClue& shown)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal side = layout.cellSide();
    const qreal width = layout.snapped(side / (shown.isBroken ? 34 : 64));
    const qreal inset =
        layout.snapped(side * (shown.isInner ? 0.105 : 0.07) + clearanceOn(canvas)) + width / 2;
    const qreal period = side / 7;
    QPen pen(shown.isBroken ? theme.mistake : theme.faint, width, Qt::SolidLine, Qt::FlatCap);
    pen.setDashPattern({period * 0.6 / width, period * 0.4 / width});
    const QRectF gap = shown.sum + QMarginsF(1, 1, 1, 1) * (side * 0.03);
    const CellSet cells = shown.clue->cellSet();
    for (const Cell cell : cells) {
        for (const QPoint out : {QPoint(0, -1), QPoint(-1, 0), QPoint(0, 1), QPoint(1, 0)}) {
            QLineF line = sideOfCage(layout, cells, cell, out, inset);
            if (line.isNull()) {
                continue;
            }
            const bool isLevel = out.x() == 0;
            // The dashes keep step with the cells, so that those of neighbouring cages line up.
            const QPointF start = line.p1() - layout.cellRect(cell).topLeft();
            pen.setDashOffset(((isLevel ? start.x() : start.y()) + period * 1.3) / width);
            if (!shown.sum.isNull() && gap.contains(line.p1())) {
                // Part of a dash would pass for a decimal point.
                pen.setDashOffset(0);
                line.setP1(isLevel ? QPointF(gap.right(), line.y1())
                                   : QPointF(line.x1(), gap.bottom()));
            }
            painter.setPen(pen);
            painter.drawLine(line);
        }
    }
}

void paintSum(const Canvas& canvas, const ShownClue& shown)
{
    QFont font = sumFont(canvas, *shown.clue);
    font.setWeight(shown.isBroken ? QFont::Bold : font.weight());
    canvas.painter.setFont(font);
    canvas.painter.setPen(shown.isBroken ? canvas.theme.mistake : canvas.theme.ink);
    canvas.painter.drawText(shown.sum.bottomLeft(), QString::number(shown.clue->value));
}

QRectF placeOfSign(const BoardLayout& layout, const Clue& sign)
{
    const qreal reach = layout.cellSide() * signReach;
    const QPointF middle = layout.rectOf(sign.cellSet()).center();
    return {middle - QPointF(reach, reach), middle + QPointF(reach, reach)};
}

/// The strokes of a sign, round the origin and in cells. `back` leads to its first cell.
QPainterPath strokesOf(const Clue& sign, QPointF back)
{
    const QPointF along(back.y(), back.x());
    QPainterPath path;
    const auto add = [&path](std::initializer_list<QPointF> points) {
        path.addPolygon(QList<QPointF>(points));
    };
    if (sign.kind == ClueKind::Inequality) {
        add({along * 0.115 - back * 0.075, back * 0.085, -along * 0.115 - back * 0.075});
    } else if (sign.kind != ClueKind::Xv) {
        add({along * 0.11, -along * 0.11});
    } else if (sign.value == 5) {
        add({{-0.065, -0.085}, {0, 0.09}, {0.065, -0.085}});
        // Serifs tell it from an inequality that points down.
        add({{-0.095, -0.085}, {-0.035, -0.085}});
        add({{0.035, -0.085}, {0.095, -0.085}});
    } else {
        add({{-0.075, -0.09}, {0.075, 0.09}});
        add({{0.075, -0.09}, {-0.075, 0.09}});
    }
    return path;
}

/// A white dot is the light one in a dark theme too, since the words call it white.
void paintDot(const Canvas& canvas, const ShownClue& shown)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const Clue& dot = *shown.clue;
    const qreal side = layout.cellSide();
    const bool isWhite = dot.kind == ClueKind::Difference;
    const bool isNumbered = dot.value != (isWhite ? 1 : 2);
    const bool isInkLight = theme.ink.lightness() > theme.surface.lightness();
    const bool isInked = isWhite == isInkLight;
    const QPointF centre = placeOfSign(layout, dot).center();
    const qreal rim = side / (shown.isBroken ? 24 : 48);
    canvas.drawDisc(centre, side * (isNumbered ? signReach : 0.1),
                    isInked ? theme.ink : theme.surface,
                    QPen(shown.isBroken ? theme.mistake : theme.ink, rim));
    if (isNumbered) {
        canvas.drawNumber(dot.value, centre, boardFace(side * 0.21, QFont::Bold),
                          isInked ? theme.surface : theme.ink);
    }
}

void paintSign(const Canvas& canvas, const ShownClue& shown)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const Clue& sign = *shown.clue;
    const qreal side = layout.cellSide();
    const QPointF centre = placeOfSign(layout, sign).center();
    const QPointF back = (layout.cellRect(sign.cells[0]).center() - centre) / (side / 2);
    // The grid's line breaks off, or it would close the sign into a triangle.
    canvas.drawDisc(centre, side * signReach * 1.05, theme.surface);
    painter.strokePath(
        QTransform(side, 0, 0, side, centre.x(), centre.y()).map(strokesOf(sign, back)),
        QPen(shown.isBroken ? theme.mistake : theme.ink, side / (shown.isBroken ? 20 : 30),
             Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

void paintClueShapes(const Canvas& canvas)
{
    const std::vector<ShownClue> clues = cluesShownOn(canvas);
    for (const ShownClue& shown : clues) {
        paintLine(canvas, *shown.clue, shown.isBroken);
    }
    for (const ShownClue& shown : clues) {
        if (shown.clue->kind == ClueKind::Cage) {
            paintCage(canvas, shown);
        }
    }
}

void paintClueLabels(const Canvas& canvas)
{
    for (const ShownClue& shown : cluesShownOn(canvas)) {
        const ClueKind kind = shown.clue->kind;
        if (!shown.sum.isNull()) {
            paintSum(canvas, shown);
        } else if (kind == ClueKind::Difference || kind == ClueKind::Ratio) {
            paintDot(canvas, shown);
        } else if (shown.clue->isOnAnEdge()) {
            paintSign(canvas, shown);
        }
    }
}

std::vector<QRectF> placesOfClueLabels(const Canvas& canvas)
{
    std::vector<QRectF> places;
    for (const ShownClue& shown : cluesShownOn(canvas)) {
        if (!shown.sum.isNull()) {
            places.push_back(shown.sum);
        } else if (shown.clue->isOnAnEdge()) {
            places.push_back(placeOfSign(canvas.layout, *shown.clue));
        }
    }
    return places;
}

} // namespace tokisuji

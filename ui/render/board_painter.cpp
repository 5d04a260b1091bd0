#include "ui/render/board_painter.h"

#include "ui/render/arrow_painter.h"
#include "ui/render/cell_painter.h"
#include "ui/render/clue_painter.h"
#include "ui/render/number_runs.h"
#include "ui/render/part_painter.h"
#include "ui/render/ray_painter.h"
#include "ui/render/rule_painter.h"
#include "ui/render/tag_painter.h"

namespace tokisuji {
namespace {

void paintCoordinates(const Canvas& canvas)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const QFont font =
        boardFace(std::max(layout.unit() * (theme.fullSizeMarks ? 0.3 : 0.18), 10.0));
    const qreal away = layout.cellSide() / 2 + layout.unit() * 0.2;
    NumberRuns numbers(canvas);
    for (int i = 0; i < canvas.rules().side(); ++i) {
        numbers.add(i + 1, layout.cellRect(Cell::at(0, i)).center() - QPointF(0, away), font,
                    theme.faint);
        numbers.add(i + 1, layout.cellRect(Cell::at(i, 0)).center() - QPointF(away, 0), font,
                    theme.faint);
    }
    numbers.finish();
}

/// The grid's edge, and the lines between the neighbours that `areParted`.
template <typename AreParted>
void paintLines(const Canvas& canvas, qreal width, const QColor& colour, AreParted areParted)
{
    const int side = canvas.rules().side();
    QList<QRectF> lines;
    for (int index = 0; index <= side; ++index) {
        for (const Qt::Orientation orientation : {Qt::Horizontal, Qt::Vertical}) {
            const auto cellAt = [&](int line, int along) {
                return orientation == Qt::Horizontal ? Cell::at(line, along)
                                                     : Cell::at(along, line);
            };
            const auto isDrawn = [&](int along) {
                return index % side == 0 ||
                       areParted(cellAt(index - 1, along), cellAt(index, along));
            };
            for (int from = 0, to = 0; from < side; from = ++to) {
                while (to < side && isDrawn(to)) {
                    ++to;
                }
                if (to > from) {
                    lines << canvas.layout.lineRect({orientation, index, from, to}, width);
                }
            }
        }
    }
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(colour);
    canvas.painter.drawRects(lines);
}

void paintGrid(const Canvas& canvas)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const Rules& rules = canvas.rules();
    paintLines(canvas, layout.snapped(layout.thinLine() * theme.cellLineWeight), theme.rule,
               [](Cell, Cell) { return true; });
    // A crooked border cannot be guessed, and a fine one is lost among large cells.
    const qreal weight =
        theme.boxLineWeight * (rules.isJigsaw() || rules.side() < classicSide ? 1.4 : 1);
    paintLines(canvas, layout.snapped(layout.thickLine() * weight), theme.ink, [&](Cell a, Cell b) {
        return (rules.housesOf(a) & rules.boxes()) != (rules.housesOf(b) & rules.boxes());
    });
}

void paintOutlines(const Canvas& canvas)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal width = layout.snapped(layout.cellSide() / 24);
    if ((scene.figure.circled | scene.figure.possible | scene.figure.boxed).empty()) {
        const bool answered = scene.figure.pattern.intersects(cellsOf(scene.figure.placed));
        canvas.drawOutline(scene.figure.pattern, width, answered ? theme.placement : theme.accent);
    }
    canvas.drawOutline(scene.figure.mistakes, width, theme.mistake);
    canvas.drawOutline(scene.selection, width, theme.accent);
    if (scene.cursor && scene.selection != CellSet{*scene.cursor}) {
        const qreal inset = width * 2;
        // Among cages, dashes would be taken for one more.
        const bool hasCages = !canvas.rules().cluesOf(ClueKind::Cage).empty();
        painter.setPen(
            QPen(theme.accent, layout.thinLine(), hasCages ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(layout.cellRect(*scene.cursor).adjusted(inset, inset, -inset, -inset));
    }
}

} // namespace

void paintBoard(QPainter& painter, const BoardLayout& layout, const Scene& scene,
                const Theme& theme)
{
    const BoardLayout marked = layout.withCentreMarks(scene.centreMarks);
    const Canvas canvas{painter, marked, scene, theme};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(layout.gridRect(), theme.surface);
    for (const Cell cell : canvas.rules().cells()) {
        paintCellBackground(canvas, cell);
    }
    paintRules(canvas);
    paintClueShapes(canvas);
    paintGrid(canvas);
    paintRays(canvas);
    paintParts(canvas);
    paintOutlines(canvas);
    paintClueLabels(canvas);
    const CandidateSet crossed = paintArrows(canvas);
    paintCellContents(canvas, crossed);
    paintTags(canvas);
    if (layout.hasCoordinates()) {
        paintCoordinates(canvas);
    }
    painter.restore();
}

} // namespace tokisuji

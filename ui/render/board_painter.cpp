#include "ui/render/board_painter.h"

#include "ui/render/arrow_painter.h"
#include "ui/render/cell_painter.h"

namespace tokisuji {
namespace {

void paintCoordinates(const Canvas& canvas)
{
    const qreal side = canvas.layout.cellSide();
    const QFont font = typeface(std::max(side * (canvas.theme.fullSizeMarks ? 0.3 : 0.18), 10.0));
    for (int i = 0; i < gridSide; ++i) {
        canvas.drawNumber(i + 1,
                          canvas.layout.cellRect(Cell::at(0, i)).center() - QPointF(0, side * 0.7),
                          font, canvas.theme.faint);
        canvas.drawNumber(i + 1,
                          canvas.layout.cellRect(Cell::at(i, 0)).center() - QPointF(side * 0.7, 0),
                          font, canvas.theme.faint);
    }
}

void paintLines(const Canvas& canvas, int every, qreal width, const QColor& colour)
{
    for (int i = 0; i <= gridSide; i += every) {
        canvas.painter.fillRect(canvas.layout.lineRect(Qt::Horizontal, i, width), colour);
        canvas.painter.fillRect(canvas.layout.lineRect(Qt::Vertical, i, width), colour);
    }
}

/// A band along a line, or a loop round a box, from the digit through the cells that it blocks.
void paintRay(const Canvas& canvas, const Ray& ray)
{
    const qreal side = canvas.layout.cellSide();
    QColor colour = canvas.theme.blocker;
    colour.setAlphaF(0.3F);
    canvas.painter.setPen(QPen(colour, side * 0.09, Qt::SolidLine, Qt::RoundCap));
    canvas.painter.setBrush(Qt::NoBrush);
    if (ray.along.isBox()) {
        const qreal inset = side * 0.07;
        const QRectF box = canvas.layout.rectOf(cellsOf(ray.along));
        canvas.painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), side / 5,
                                       side / 5);
    } else {
        const qreal half = side / 2;
        const QRectF reach = canvas.layout.rectOf(ray.blocked | CellSet{ray.source})
                                 .adjusted(half, half, -half, -half);
        canvas.painter.drawLine(reach.topLeft(), reach.bottomRight());
    }
}

/// A cross in each blocked cell that has no marks to speak for it.
void paintBlockedCells(const Canvas& canvas)
{
    CellSet blocked;
    for (const Ray& ray : canvas.scene.figure.rays) {
        blocked |= ray.blocked;
    }
    const qreal arm = canvas.layout.cellSide() * 0.13;
    canvas.painter.setPen(QPen(canvas.theme.blocker, arm / 3.5, Qt::SolidLine, Qt::RoundCap));
    for (const Cell cell : blocked) {
        if (canvas.scene.sheet.marks(cell).empty()) {
            const QPointF centre = canvas.layout.cellRect(cell).center();
            canvas.painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
            canvas.painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
        }
    }
}

void paintOutlines(const Canvas& canvas)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal width = layout.snapped(layout.cellSide() / 24);
    if (scene.figure.circled.empty()) {
        canvas.drawOutline(scene.figure.pattern, width,
                           scene.figure.placed.empty() ? theme.accent : theme.placement);
    }
    for (const CellSet& set : scene.figure.sets) {
        canvas.drawOutline(set, layout.snapped(width * 0.8), theme.accent);
    }
    canvas.drawOutline(scene.figure.mistakes, width, theme.mistake);
    canvas.drawOutline(scene.selection, width, theme.accent);
    if (scene.cursor && scene.selection != CellSet{*scene.cursor}) {
        const qreal inset = width * 2;
        painter.setPen(QPen(theme.accent, layout.thinLine(), Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(layout.cellRect(*scene.cursor).adjusted(inset, inset, -inset, -inset));
    }
}

} // namespace

void paintBoard(QPainter& painter, const BoardLayout& layout, const Scene& scene,
                const Theme& theme)
{
    const Canvas canvas{painter, layout, scene, theme};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(layout.gridRect(), theme.surface);
    for (const Cell cell : allCells) {
        paintCellBackground(canvas, cell);
    }
    paintLines(canvas, 1, layout.snapped(layout.thinLine() * theme.cellLineWeight), theme.rule);
    paintLines(canvas, boxSide, layout.snapped(layout.thickLine() * theme.boxLineWeight),
               theme.ink);
    for (const Ray& ray : scene.figure.rays) {
        paintRay(canvas, ray);
    }
    paintBlockedCells(canvas);
    paintOutlines(canvas);
    paintArrows(canvas);
    for (const Cell cell : allCells) {
        paintCellContent(canvas, cell);
    }
    if (layout.hasCoordinates()) {
        paintCoordinates(canvas);
    }
    painter.restore();
}

} // namespace tokisuji

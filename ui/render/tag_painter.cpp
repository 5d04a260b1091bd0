#include "ui/render/tag_painter.h"

#include "ui/render/clue_painter.h"
#include "ui/render/shapes.h"
#include "ui/text/names.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// Where the digits, the marks, the sums, the signs and the heads of arrows are.
std::vector<QRectF> writingOn(const Canvas& canvas)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const qreal side = layout.cellSide();
    const CellSet large =
        scene.sheet.digits.filledCells() | cellsOf(scene.figure.trial | scene.figure.placed);
    std::vector<QRectF> rects = placesOfClueLabels(canvas);
    for (const Cell cell : large) {
        rects.push_back(
            layout.cellRect(cell).adjusted(side * 0.3, side * 0.25, -side * 0.3, -side * 0.25));
    }
    for (const Cell cell : canvas.rules().cells() - large) {
        for (const Digit digit : scene.sheet.marks(cell)) {
            rects.push_back(layout.markRect(Candidate::of(digit, cell), scene.sheet));
        }
    }
    for (const Arrow& arrow : scene.figure.arrows) {
        const qreal head = side * 0.12;
        rects.push_back(layout.markRect(arrow.to, scene.sheet).adjusted(-head, -head, head, head));
    }
    return rects;
}

qreal areaHiddenBy(const QRectF& place, const std::vector<QRectF>& taken)
{
    qreal hidden = 0;
    for (const QRectF& rect : taken) {
        const QRectF overlap = rect & place;
        hidden += overlap.width() * overlap.height();
    }
    return hidden;
}

bool isOnALine(Cell cell, const Rules& rules)
{
    return std::ranges::any_of(rules.cluesAt(cell), [&](ClueId id) {
        return rules.clue(id).kind != ClueKind::Cage && !rules.clue(id).isOnAnEdge();
    });
}

QRectF movedInto(const QRectF& bounds, QRectF rect)
{
    rect.moveTo(std::max(bounds.left(), std::min(rect.left(), bounds.right() - rect.width())),
                std::max(bounds.top(), std::min(rect.top(), bounds.bottom() - rect.height())));
    return rect;
}

/// Inside one of the cells if there is room, or else astride its upper or lower edge.
QRectF clearestPlace(const BoardLayout& layout, const CellSet& cells, QSizeF size,
                     const std::vector<QRectF>& taken)
{
    std::vector<QRectF> places;
    for (const bool inside : {true, false}) {
        for (const Cell cell : cells) {
            const QRectF rect = layout.cellRect(cell);
            const QSizeF room = rect.size() - size;
            const qreal overhang = size.height() / 2;
            for (const qreal down : inside ? std::vector{0.0, room.height(), room.height() / 2}
                                           : std::vector{-overhang, room.height() + overhang}) {
                for (const qreal across : {0.0, room.width(), room.width() / 2}) {
                    places.push_back(movedInto(layout.gridRect(),
                                               {rect.topLeft() + QPointF(across, down), size}));
                }
            }
        }
    }
    return std::ranges::min(places, {},
                            [&](const QRectF& place) { return areaHiddenBy(place, taken); });
}

} // namespace

void paintTags(const Canvas& canvas)
{
    const auto& [painter, layout, scene, theme] = canvas;
    if (scene.figure.parts.empty()) {
        return;
    }
    // A tag stays legible among small cells, and modest among large ones.
    const qreal side = std::clamp(layout.cellSide(), layout.unit() * 0.8, layout.unit() * 1.4);
    const QFont font = boardFace(side * (theme.fullSizeMarks ? 0.22 : 0.19), QFont::Bold);
    const QFontMetricsF metrics(font, painter.device());
    std::vector<QRectF> taken = writingOn(canvas);
    for (const Part& part : scene.figure.parts) {
        const QString name = nameOf(part);
        const QSizeF size(metrics.horizontalAdvance(name) + side * 0.12, side * 0.26);
        if (name.isEmpty()) {
            continue;
        }
        for (const CellSet& piece : piecesOf(part.cells)) {
            const QRectF tag = clearestPlace(layout, piece, size, taken);
            // The next digit is no part of the argument, and its cell is outlined anyway.
            if (part.name == PartName::Next &&
                (areaHiddenBy(tag, taken) > 0 || isOnALine(piece.first(), canvas.rules()))) {
                continue;
            }
            taken.push_back(tag);
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.colourOf(part.role));
            painter.drawRoundedRect(tag, side / 20, side / 20);
            painter.setPen(theme.surface);
            painter.setFont(font);
            painter.drawText(tag.center() +
                                 QPointF(-metrics.horizontalAdvance(name), metrics.capHeight()) / 2,
                             name);
        }
    }
}

} // namespace tokisuji

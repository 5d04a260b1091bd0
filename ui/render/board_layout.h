#pragma once

#include "core/play/sheet.h"

#include <QRectF>

#include <optional>

namespace tokisuji {

/// Where the parts of a board lie. Cells and lines are whole device pixels, so they stay crisp at
/// any scale.
class BoardLayout {
public:
    enum class Coordinates : std::uint8_t { Hidden, Shown };

    /// The share of the board's side that the coordinates take, at its top and left.
    static constexpr qreal coordinateShare = 0.04;

    /// The largest board that fits in the middle of `bounds`.
    BoardLayout(const QRectF& bounds, Coordinates coordinates, qreal pixelRatio = 1);

    bool hasCoordinates() const { return coordinates_ == Coordinates::Shown; }
    qreal cellSide() const { return cell_; }
    qreal thinLine() const { return snapped(cell_ / 75); }
    qreal thickLine() const { return std::max(snapped(cell_ / 27), thinLine() + 1 / ratio_); }
    /// To the nearest whole number of device pixels, and at least one.
    qreal snapped(qreal length) const;

    QRectF gridRect() const;
    QRectF cellRect(Cell cell) const;
    QRectF rectOf(const CellSet& cells) const;
    /// A line of the grid: `index` counts from 0, at the top or left, to 9.
    QRectF lineRect(Qt::Orientation orientation, int index, qreal width) const;
    /// A mark's fixed place. Marks move down a little to make room for corner marks.
    QRectF markRect(Candidate mark, const Sheet& sheet) const;

    std::optional<Cell> cellAt(QPointF point) const;
    /// The mark whose place is at `point`, whether or not it is written.
    std::optional<Candidate> markAt(QPointF point, const Sheet& sheet) const;

private:
    QRectF marksArea(Cell cell, const Sheet& sheet) const;

    Coordinates coordinates_;
    qreal ratio_;
    qreal cell_ = 0;
    QPointF origin_;
};

} // namespace tokisuji

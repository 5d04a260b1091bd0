#pragma once

#include "core/play/sheet.h"

#include <QRectF>

#include <optional>

namespace tokisuji {

/// A stretch of the lines between cells. All count lines from 0, at the top or left.
struct GridLine {
    Qt::Orientation orientation;
    int index;
    int from;
    int to;
};

/// Where the parts of a board lie. Cells and lines are whole device pixels, so they stay crisp at
/// any scale.
class BoardLayout {
public:
    enum class Coordinates : std::uint8_t { Hidden, Shown };

    /// The share of the board's side that the coordinates take, at its top and left.
    static constexpr qreal coordinateShare = 0.04;

    /// The largest board that fits in the middle of `bounds`, with `side` cells in a row.
    BoardLayout(int side, const QRectF& bounds, Coordinates coordinates, qreal pixelRatio = 1);

    /// The marks that are written then stand together in the middle of their cell.
    BoardLayout withCentreMarks(bool centred) const;

    bool hasCoordinates() const { return coordinates_ == Coordinates::Shown; }
    qreal cellSide() const { return cell_; }
    /// The measure of what belongs to the whole board: a cell's side, if it had the classic grid.
    qreal unit() const { return cell_ * (static_cast<qreal>(side_) / classicSide); }
    qreal thinLine() const { return snapped(unit() / 75); }
    qreal thickLine() const { return std::max(snapped(unit() / 27), thinLine() + 1 / ratio_); }
    /// To the nearest whole number of device pixels, and at least one.
    qreal snapped(qreal length) const;

    QRectF gridRect() const;
    QRectF cellRect(Cell cell) const;
    QRectF rectOf(const CellSet& cells) const;
    QRectF lineRect(const GridLine& line, qreal width) const;
    /// The part of a cell that marks are laid out in. It leaves room for sums, cages and signs, and
    /// is the same in every cell of a grid, so that marks line up.
    QRectF writingRect(Cell cell, const Rules& rules) const;
    /// A mark's place. Marks move down a little to make room for corner marks.
    QRectF markRect(Candidate mark, const Sheet& sheet) const;
    /// The side of the square that a mark is drawn in, in the middle of its place.
    qreal markSide(Cell cell, const Sheet& sheet) const;
    int marksAcross() const;
    int marksDown() const { return (side_ + marksAcross() - 1) / marksAcross(); }

    std::optional<Cell> cellAt(QPointF point) const;
    /// The cell at `point`, and its neighbour beyond the nearest of its inner edges.
    std::optional<std::pair<Cell, Cell>> edgeAt(QPointF point) const;
    /// The mark whose place is at `point`, whether or not it is written. Beside centre marks, it is
    /// one that is not.
    std::optional<Candidate> markAt(QPointF point, const Sheet& sheet) const;

private:
    QRectF marksArea(Cell cell, const Sheet& sheet) const;

    int side_;
    Coordinates coordinates_;
    qreal ratio_;
    bool centresMarks_ = false;
    qreal cell_ = 0;
    QPointF origin_;
};

} // namespace tokisuji

#pragma once

#include "core/formats/board.h"
#include "core/formats/grids/grid_row.h"

#include <vector>

namespace tokisuji {

/// A nine-line grid and its first line, or a fault and the line at fault.
struct FoundGrid {
    qint64 line = 0;
    std::variant<Board, Fault> reading;

    const Board* board() const { return std::get_if<Board>(&reading); }
    /// It was read, and no digit is repeated in a house.
    bool isPlausible() const;
    /// It has exactly one solution, which a misreading next to never has.
    bool isProper() const;
};

using RowList = std::vector<const GridRow*>;

/// Finds the one way of cutting these nine rows that lines their cells up in nine columns, beside
/// any labels, borders and padding.
FoundGrid readNineRows(const RowList& rows);

/// Which of several readings of the same lines is meant: the only one, else the only plausible one,
/// else the only proper one. None if that leaves it open.
std::optional<std::size_t> likeliestOf(const std::vector<FoundGrid>& readings);

} // namespace tokisuji

#pragma once

#include "core/formats/grids/nine_rows.h"

#include <deque>

namespace tokisuji {

using RowQueue = std::deque<GridRow>;

/// Nine rows that may be a grid, and what they read as.
struct RowChoice {
    FoundGrid grid;
    /// The index after its last row.
    std::ptrdiff_t end = 0;
};

/// Each way to take nine rows from `first` on. A row that is certain is never passed over. Others
/// are, if all are, or else before the grid and between its bands.
std::vector<RowChoice> rowChoices(const RowQueue& rows, std::ptrdiff_t first);

Fault unclearFillers();

} // namespace tokisuji

#pragma once

#include "core/formats/grids/tokens.h"

#include <deque>

namespace tokisuji {

/// If a grid that is not 9×9 is at the front, takes its lines: as many rows as each has cells, with
/// only borders and empty lines between them. `afterRow` if a line like a row is just above.
std::optional<Record> takeRowsOfOtherSize(std::deque<TypedLine>& lines, bool afterRow);

} // namespace tokisuji

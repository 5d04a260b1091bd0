#pragma once

#include "core/model/grid.h"

#include <optional>
#include <string>
#include <string_view>

/// The names that scripts read. They are the same in every language.
namespace tokisuji {

std::string notation(Cell cell);           ///< r6c8
std::string notation(House house);         ///< r6, c8 or b6
std::string notation(Candidate candidate); ///< 4r6c5
std::string notation(const Grid& grid);    ///< 81 characters, `.` for a blank

/// The reverse, for a Cell, a Candidate or a Grid. A grid may also have `0` for a blank.
template <typename Named>
std::optional<Named> fromNotation(std::string_view name);
template <>
std::optional<Cell> fromNotation(std::string_view name);
template <>
std::optional<Candidate> fromNotation(std::string_view name);
template <>
std::optional<Grid> fromNotation(std::string_view name);

} // namespace tokisuji

#pragma once

#include "core/model/grid.h"

#include <string>

/// The names that scripts read. They are the same in every language.
namespace tokisuji {

std::string notation(Cell cell);           ///< r6c8
std::string notation(House house);         ///< r6, c8 or b6
std::string notation(Candidate candidate); ///< 4r6c5
std::string notation(const Grid& grid);    ///< 81 characters, `.` for a blank

} // namespace tokisuji

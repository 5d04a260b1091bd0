#pragma once

#include "core/step/path.h"
#include "core/techniques/catalogue.h"

#include <optional>

namespace tokisuji {

/// Takes the easiest step until `position` is full or the techniques run out. The grade is that of
/// the steps taken.
Grade workThrough(Position& position, const Search& search);

Grading gradingOf(const PuzzleState& puzzle, const Search& search);

/// None if the techniques cannot finish the puzzle.
std::optional<Grade> gradeOf(Position position, const Search& search = {});
std::optional<Grade> gradeOf(const Grid& givens, const Search& search = {});

/// Quicker than gradeOf(): it stops once the puzzle proves to be extreme.
Level levelOf(const Position& position, const std::stop_token& stop = {});
Level levelOf(const Grid& givens, const std::stop_token& stop = {});

} // namespace tokisuji

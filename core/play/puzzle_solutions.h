#pragma once

#include "core/exact/solver.h"

namespace tokisuji {

/// The solutions of the puzzle that a position belongs to, whatever digits a player has placed.
/// Where the givens leave several, the candidates may be part of the puzzle, as in a sukaku: they
/// count if they leave just one, or if no digit has been placed.
Solutions solutionsOf(const PuzzleState& state);

} // namespace tokisuji

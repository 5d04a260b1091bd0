#pragma once

#include "core/exact/solutions.h"

#include <stop_token>

namespace tokisuji {

/// Exact search, which respects the position's candidates. It uses no tuples: in a backtracking
/// search they cost about what they save.
Solutions solve(const Position& position);

Solutions solve(const Grid& givens);

/// For other grids, where a search can take long. If it is stopped, there may be more solutions.
Solutions solve(const Position& position, const std::stop_token& stop);
Solutions solve(const Grid& givens, const std::stop_token& stop);

/// The same search, for inner loops: these build no solution and allocate nothing.
Verdict verdictOf(const Grid& givens);
/// Whether some solution has another digit in the cell of `banned`. If a proper puzzle has lost
/// that one given, this says whether it now has several solutions, for less work than verdictOf().
bool isSolvableWithout(const Grid& givens, Candidate banned);

} // namespace tokisuji

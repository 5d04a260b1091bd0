#pragma once

#include "core/model/position.h"

#include <vector>

namespace tokisuji {

enum class Verdict : std::uint8_t { None, One, Several };

/// Up to two solutions, which is enough to tell none, one and several apart.
struct Solutions {
    std::vector<Grid> found;

    Verdict verdict() const { return static_cast<Verdict>(found.size()); }
    /// The cells where two solutions disagree; none unless there are several.
    CellSet differences() const;
};

/// Exact search, which respects the position's candidates. It uses no tuples: in a backtracking
/// search they cost about what they save.
Solutions solve(const Position& position);

inline Solutions solve(const Grid& givens)
{
    return solve(Position(givens));
}

} // namespace tokisuji

#pragma once

#include "core/cells/clue.h"
#include "core/cells/geometry.h"

namespace tokisuji {

/// Cages, signs, dots and lines, and what it means that an edge has none.
struct Clues {
    static constexpr int most = 1024;

    /// None is a NoDot or a NoXv.
    std::vector<Clue> drawn{};
    /// Neighbours with no dot of either colour are not consecutive; nor is one twice the other.
    bool marksEveryConsecutivePair = false;
    bool marksEveryDouble = false;
    /// Neighbours with no X or V add up to neither 10 nor 5.
    bool marksEveryXv = false;

    bool has(ClueKind kind) const;
    /// Those drawn, and then one for each edge whose lack of a mark is a rule.
    std::vector<Clue> withBareEdges(int side) const;
    /// Gives the clues one order, and each of them one form.
    void tidy();

    bool isIdle() const { return *this == Clues(); }
    bool fits(const Geometry& grid) const;
    void addTo(Geometry& grid) const;
    bool operator==(const Clues&) const = default;
};

} // namespace tokisuji

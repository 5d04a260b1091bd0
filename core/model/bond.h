#pragma once

#include "core/cells/clue.h"
#include "core/cells/table.h"

namespace tokisuji {

struct Clues;

/// What one of two cells allows in the other.
struct Tie {
    Cell first;
    Cell second;
    /// By the first cell's digit, and by the second's.
    Table<Digit, DigitSet> seconds{};
    Table<Digit, DigitSet> firsts{};

    /// What the other cell can be, if `cell` is one of `digits`.
    DigitSet partnersOf(Cell cell, DigitSet digits) const
    {
        DigitSet partners;
        for (const Digit digit : digits) {
            partners |= cell == first ? seconds[digit] : firsts[digit];
        }
        return partners;
    }
    Cell otherThan(Cell cell) const { return cell == first ? second : first; }
};

struct Addend {
    Cell cell;
    int weight = 1;
};

/// What a clue comes down to, beside making peers: ties between its cells, or one equation. The
/// solver, the finders and the checker read this, and know no kind of clue.
struct Bond {
    CellSet cells{};
    std::vector<Tie> ties{};
    /// If there are any, their digits times their weights add up to `total`.
    std::vector<Addend> terms{};
    int total = 0;
};

Bond bondOf(const Clue& clue, const Clues& all, int side);

} // namespace tokisuji

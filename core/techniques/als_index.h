#pragma once

#include "core/step/pattern.h"

#include <vector>

namespace tokisuji {

/// An almost locked set: N cells of a house with N + 1 digits. If it loses one digit, it must hold
/// all of the others. A cell with two candidates is the smallest.
struct Als {
    CellSet cells;
    DigitSet digits;
    /// Where each digit fits in the set.
    Table<Digit, CellSet> places;
    /// The candidates of each digit that see all of those places.
    Table<Digit, CellSet> seenBy;

    Link link(Digit from, Digit to) const
    {
        return {{from, places[from]}, {to, places[to]}, cells};
    }
};

/// Each set once, the smallest first.
std::vector<Als> almostLockedSets(const Position& position);

} // namespace tokisuji

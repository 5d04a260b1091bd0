#pragma once

#include "core/model/slots.h"
#include "core/step/pattern.h"
#include "core/techniques/scratch.h"

namespace tokisuji {

/// An almost locked set: N cells of a house with N + 1 digits. If it loses one digit, it must hold
/// all of the others. A cell with two candidates is the smallest.
struct Als {
    const Position* position;
    const SlotTables* tables;
    CellSet cells;
    DigitSet digits;
    House house;
    SlotSet slotSet;

    /// Where the digit fits in the set.
    CellSet places(Digit digit) const { return position->places(digit) & cells; }
    /// The candidates of one of its digits that see all of those places.
    CellSet seenBy(Digit digit) const
    {
        return position->places(digit) &
               tables->commonPeers(house, position->slotsFor(digit, house) & slotSet);
    }
    Link link(Digit from, Digit to) const
    {
        return {{from, places(from)}, {to, places(to)}, cells};
    }
};

/// Each set once, the smallest first.
Scratch<Als> almostLockedSets(const Position& position);

} // namespace tokisuji

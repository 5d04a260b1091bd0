#pragma once

#include "core/cells/bit_set.h"
#include "core/cells/types.h"

namespace tokisuji {

using DigitSet = BitSet<Digit>;
using CellSet = BitSet<Cell>;
using HouseSet = BitSet<House>;
using SlotSet = BitSet<Slot>;
using CandidateSet = BitSet<Candidate>;

/// Each of `digits` in each of `cells`, whether or not a position still allows it.
constexpr CandidateSet everyCandidate(DigitSet digits, const CellSet& cells)
{
    CandidateSet candidates;
    for (const Cell cell : cells) {
        for (const Digit digit : digits) {
            candidates.insert(Candidate::of(digit, cell));
        }
    }
    return candidates;
}

constexpr CellSet cellsOf(const CandidateSet& candidates)
{
    CellSet cells;
    for (const Candidate candidate : candidates) {
        cells.insert(candidate.cell());
    }
    return cells;
}

constexpr DigitSet digitsOf(const CandidateSet& candidates)
{
    DigitSet digits;
    for (const Candidate candidate : candidates) {
        digits.insert(candidate.digit());
    }
    return digits;
}

/// The part of `candidates` that lies in `cells`.
constexpr CandidateSet within(const CandidateSet& candidates, const CellSet& cells)
{
    return candidates.where([&](Candidate candidate) { return cells.contains(candidate.cell()); });
}

} // namespace tokisuji

#pragma once

#include "core/model/puzzle_state.h"

namespace tokisuji {

/// Digits and candidates, as the techniques see them. The candidates are kept both by cell and by
/// digit, because naked patterns ask one way and hidden patterns the other.
class Position {
public:
    explicit Position(const PuzzleState& state);
    explicit Position(const Grid& givens) : Position(PuzzleState(givens)) {}

    const Grid& digits() const { return digits_; }
    const Grid& givens() const { return givens_; }
    const CellSet& emptyCells() const { return empty_; }
    CellSet emptyCells(House house) const { return empty_ & cellsOf(house); }
    bool isFull() const { return empty_.empty(); }

    /// None for a filled cell.
    DigitSet candidates(Cell cell) const { return byCell_[cell]; }
    DigitSet digitsFitting(const CellSet& cells) const;
    DigitSet openDigits(House house) const { return digitsFitting(emptyCells(house)); }
    const CellSet& places(Digit digit) const { return byDigit_[digit]; }
    CellSet places(Digit digit, House house) const { return byDigit_[digit] & cellsOf(house); }
    CandidateSet candidatesOf(DigitSet digits, const CellSet& cells) const;

    CandidateSet allCandidates() const { return candidatesOf(allDigits, empty_); }

    /// Writes the digit, and clears its cell's candidates and that digit from its peers.
    void place(Candidate candidate);
    void remove(Candidate candidate);

    bool operator==(const Position&) const = default;

private:
    Grid givens_;
    Grid digits_;
    CellSet empty_ = allCells;
    Table<Cell, DigitSet> byCell_;
    Table<Digit, CellSet> byDigit_;
};

} // namespace tokisuji

#pragma once

#include "core/model/geometry.h"

#include <optional>

namespace tokisuji {

/// Digits written in cells. They may clash: a Grid records, and does not judge.
class Grid {
public:
    std::optional<Digit> at(Cell cell) const;
    void set(Cell cell, std::optional<Digit> digit);

    const CellSet& cellsHolding(Digit digit) const { return cells_[digit]; }
    CellSet filledCells() const;
    bool isFull() const { return filledCells() == allCells; }
    DigitSet digitsIn(const CellSet& cells) const;
    /// The digits written in `cells`, each with its cell.
    CandidateSet entriesIn(const CellSet& cells) const;
    /// The cells whose digit stands again in one of their houses.
    CellSet clashes() const;

    bool operator==(const Grid&) const = default;

private:
    Table<Digit, CellSet> cells_;
};

} // namespace tokisuji

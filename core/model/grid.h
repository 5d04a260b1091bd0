#pragma once

#include "core/model/rules.h"

#include <optional>

namespace tokisuji {

/// Digits written in cells. They may clash: a Grid records, and does not judge.
class Grid {
public:
    /// Empty, with the classic rules.
    Grid() = default;
    explicit Grid(Rules rules) : rules_(std::move(rules)) {}

    const Rules& rules() const { return rules_; }
    /// The same digits under other rules, which have the same side.
    Grid under(Rules rules) const;

    std::optional<Digit> at(Cell cell) const
    {
        return values_[cell.index()] == 0 ? std::nullopt
                                          : std::optional(Digit::of(values_[cell.index()]));
    }
    /// The digit as written, or 0 for a blank: for loops that must not branch on every cell.
    int valueAt(Cell cell) const { return values_[cell.index()]; }
    void setValue(Cell cell, int value)
    {
        values_[cell.index()] = static_cast<std::uint8_t>(value);
    }
    void set(Cell cell, std::optional<Digit> digit) { setValue(cell, digit ? digit->value() : 0); }

    CellSet cellsHolding(Digit digit) const
    {
        return rules_.cells() - cellsOtherThan(digit.value());
    }
    CellSet filledCells() const { return cellsOtherThan(0); }
    bool isFull() const { return filledCells() == rules_.cells(); }
    DigitSet digitsIn(const CellSet& cells) const;
    /// The digits written in `cells`, each with its cell.
    CandidateSet entriesIn(const CellSet& cells) const;
    /// The cells whose digit breaks a rule: a peer has it too, the cell does not allow it, or it
    /// helps to break a clue.
    CellSet clashes() const;
    /// The digits written so far break a tie, or leave the total out of reach.
    bool breaks(const Bond& bond) const;
    bool breaks(const Tie& tie) const;
    /// Apart from digits that repeat in them.
    std::vector<ClueId> brokenClues() const;

    bool operator==(const Grid&) const = default;

private:
    CellSet cellsOtherThan(int value) const;

    Rules rules_;
    /// By Cell::index(), and padded to be read eight at a time.
    std::array<std::uint8_t, (Cell::capacity + 7UL) / 8 * 8> values_{};
};

} // namespace tokisuji

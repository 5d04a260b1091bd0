#include "core/model/position.h"

namespace tokisuji {

Position::Position(const PuzzleState& state)
    : givens_(state.givens), digits_(state.digits), empty_(allCells - state.digits.filledCells())
{
    for (const Digit digit : allDigits) {
        byDigit_[digit] = empty_;
        for (const Cell cell : digits_.cellsHolding(digit)) {
            byDigit_[digit] -= peersOf(cell);
        }
        for (const Cell cell : byDigit_[digit]) {
            byCell_[cell].insert(digit);
        }
    }
    for (const Candidate candidate : state.removed) {
        remove(candidate);
    }
}

DigitSet Position::digitsFitting(const CellSet& cells) const
{
    DigitSet digits;
    for (const Cell cell : cells) {
        digits |= byCell_[cell];
    }
    return digits;
}

CandidateSet Position::candidatesOf(DigitSet digits, const CellSet& cells) const
{
    CandidateSet found;
    for (const Digit digit : digits) {
        for (const Cell cell : byDigit_[digit] & cells) {
            found.insert(Candidate::of(digit, cell));
        }
    }
    return found;
}

void Position::place(Candidate candidate)
{
    const Cell cell = candidate.cell();
    const Digit digit = candidate.digit();
    digits_.set(cell, digit);
    empty_.erase(cell);
    for (const Digit other : byCell_[cell]) {
        remove(Candidate::of(other, cell));
    }
    for (const Cell peer : peersOf(cell) & byDigit_[digit]) {
        remove(Candidate::of(digit, peer));
    }
}

void Position::remove(Candidate candidate)
{
    byCell_[candidate.cell()].erase(candidate.digit());
    byDigit_[candidate.digit()].erase(candidate.cell());
}

} // namespace tokisuji

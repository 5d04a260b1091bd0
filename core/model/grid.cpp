#include "core/model/grid.h"

namespace tokisuji {

CellSet Grid::filledCells() const
{
    CellSet filled;
    for (const Digit digit : allDigits) {
        filled |= cells_[digit];
    }
    return filled;
}

DigitSet Grid::digitsIn(const CellSet& cells) const
{
    return allDigits.where([&](Digit digit) { return cells_[digit].intersects(cells); });
}

CandidateSet Grid::entriesIn(const CellSet& cells) const
{
    CandidateSet entries;
    for (const Digit digit : allDigits) {
        entries |= everyCandidate({digit}, cells_[digit] & cells);
    }
    return entries;
}

CellSet Grid::clashes() const
{
    CellSet clashing;
    for (const Digit digit : allDigits) {
        const CellSet& cells = cells_[digit];
        clashing |= cells.where([&](Cell cell) { return peersOf(cell).intersects(cells); });
    }
    return clashing;
}

} // namespace tokisuji

#include "core/model/grid.h"

namespace tokisuji {

std::optional<Digit> Grid::at(Cell cell) const
{
    for (const Digit digit : allDigits) {
        if (cells_[digit].contains(cell)) {
            return digit;
        }
    }
    return std::nullopt;
}

void Grid::set(Cell cell, std::optional<Digit> digit)
{
    for (const Digit each : allDigits) {
        cells_[each].set(cell, each == digit);
    }
}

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

#include "core/play/sheet.h"

namespace tokisuji {

void Notes::makeComplete(DigitSet allowed)
{
    marks = {allowed - removed, {}};
    complete = true;
}

Sheet::Sheet(const PuzzleState& state) : givens(state.givens), digits(state.digits)
{
    if (state.removed.empty()) {
        return;
    }
    for (const Cell cell : rules().cells() - givens.filledCells()) {
        notes[cell].removed = digitsOf(within(state.removed, {cell}));
        notes[cell].makeComplete(rules().digitsAllowedIn(cell));
    }
}

DigitSet Sheet::marks(Cell cell) const
{
    return digits.at(cell) ? DigitSet{} : notes[cell].marks.shown(heldByPeers(cell));
}

DigitSet Sheet::cornerMarks(Cell cell) const
{
    const auto& corner = notes[cell].corner;
    return digits.at(cell) || corner.written.empty() ? DigitSet{} : corner.shown(heldByPeers(cell));
}

PuzzleState Sheet::state() const
{
    PuzzleState facts(givens);
    facts.digits = digits;
    for (const Cell cell : emptyCells()) {
        facts.removed |= everyCandidate(notes[cell].removed, {cell});
    }
    return facts;
}

} // namespace tokisuji

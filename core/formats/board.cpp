#include "core/formats/board.h"

#include "core/formats/nine.h"
#include "core/model/position.h"

#include <algorithm>

namespace tokisuji {
namespace {

constexpr int fewestGivens = 17;

/// One move for each digit or colour that is anywhere in `cells`.
template <typename Toggle, typename Note>
void addNotes(const Table<Cell, BitSet<Note>>& notes, const CellSet& cells,
              std::vector<Move>& moves)
{
    const CellSet any = cells.where([&](Cell cell) { return !notes[cell].empty(); });
    if (any.empty()) {
        return;
    }
    for (const Note note : BitSet<Note>::all()) {
        const CellSet marked = any.where([&](Cell cell) { return notes[cell].contains(note); });
        if (!marked.empty()) {
            moves.emplace_back(Toggle{marked, note});
        }
    }
}

} // namespace

void Board::write(Cell cell, std::optional<Digit> digit, bool given)
{
    if (given && digit) {
        givens.set(cell, digit);
    }
    digits.set(cell, givens.at(cell) ? givens.at(cell) : digit);
}

void Board::write(const Grid& grid, bool given)
{
    for (const Cell cell : grid.filledCells()) {
        write(cell, grid.at(cell), given);
    }
}

Grid Board::loneDigits() const
{
    const Rules& rules = givens.rules();
    const CellSet open = rules.cells() - digits.filledCells();
    Grid lone(rules);
    for (const Cell cell : open) {
        if (marks[cell].isSingle() &&
            std::ranges::none_of(rules.peersOf(cell) & open,
                                 [&](Cell peer) { return marks[peer].intersects(marks[cell]); })) {
            lone.set(cell, marks[cell].first());
        }
    }
    return lone;
}

Record Board::record(const Credits& credits) const
{
    // Some programs flag no digit as given until play begins. A killer needs none.
    PuzzleState state(givens.filledCells().empty() && !givens.rules().hasClues() ? digits : givens);
    state.digits = digits;
    const CellSet empty = givens.rules().cells() - digits.filledCells();
    const CellSet marked = empty.where([&](Cell cell) { return !marks[cell].empty(); });
    const bool facts = !marked.empty() && (complete || marked == empty);

    state.removed = within(removed, empty);
    History history;
    if (facts) {
        const Position position(digits);
        for (const Cell cell : marked) {
            state.removed |= everyCandidate(position.candidates(cell) - marks[cell], {cell});
        }
        if (state.removed.empty()) {
            history.moves.emplace_back(FillMarks{});
        }
    } else {
        addNotes<ToggleMark>(marks, marked, history.moves);
    }
    addNotes<ToggleCornerMark>(cornerMarks, empty, history.moves);
    addNotes<ToggleCellColour>(colours, givens.rules().cells(), history.moves);
    history.cursor = static_cast<int>(history.moves.size());

    using std::chrono::milliseconds;
    const bool timed = elapsed > milliseconds(0) && elapsed < std::chrono::years(1);
    Record record{0, state, credits};
    if (timed || history.cursor > 0) {
        record.progress = std::make_shared<Progress>(Progress{
            state, history, timed ? std::chrono::round<milliseconds>(elapsed) : milliseconds(0)});
    }
    return record;
}

bool hasEnoughGivens(const Grid& digits)
{
    const Rules& rules = digits.rules();
    return rules.hasClues() ||
           digits.filledCells().size() >= (rules.isClassic() ? fewestGivens : rules.side() - 1);
}

bool isNoise(const Grid& digits)
{
    const int clashes = digits.clashes().size();
    return clashes > fewestGivens && 5 * clashes > 3 * digits.filledCells().size();
}

bool keepsDigitsOf(const Grid& grid, const Grid& earlier)
{
    return std::ranges::all_of(earlier.filledCells(), [&](Cell cell) {
        return grid.valueAt(cell) == earlier.valueAt(cell);
    });
}

CandidateSet removalsToWrite(const PuzzleState& state)
{
    return state.removed.empty() ? CandidateSet{}
                                 : state.removed & Position(state.digits).allCandidates();
}

DigitSet digitsInMask(unsigned mask)
{
    return allDigits & DigitSet::fromBits(static_cast<std::uint16_t>(mask));
}

} // namespace tokisuji

#include "core/play/move.h"

#include "core/cells/combinations.h"

#include <algorithm>

namespace tokisuji {
namespace {

void writeDigit(Sheet& sheet, Cell cell, Digit digit)
{
    sheet.digits.set(cell, digit);
    for (const Cell peer : sheet.rules().peersOf(cell)) {
        sheet.notes[peer].marks.insisted.erase(digit);
        sheet.notes[peer].corner.insisted.erase(digit);
    }
}

void eraseDigits(Sheet& sheet, const CellSet& cells)
{
    for (const Cell cell : cells - sheet.givens.filledCells()) {
        sheet.digits.set(cell, std::nullopt);
    }
}

/// Toggles one kind of mark, and returns whether it is now written.
bool toggleMarks(Sheet& sheet, Marks Notes::* kind, const CellSet& cells, Digit digit)
{
    const bool write = !std::ranges::all_of(cells, [&](Cell cell) {
        return (sheet.notes[cell].*kind).shown(sheet.heldByPeers(cell)).contains(digit);
    });
    for (const Cell cell : cells) {
        Marks& marks = sheet.notes[cell].*kind;
        marks.written.set(digit, write);
        marks.insisted.set(digit, write && sheet.heldByPeers(cell).contains(digit));
    }
    return write;
}

void perform(Sheet& sheet, const ToggleDigit& move)
{
    const CellSet cells = move.cells - sheet.givens.filledCells();
    if (cells.isSubsetOf(sheet.digits.cellsHolding(move.digit))) {
        eraseDigits(sheet, cells);
        return;
    }
    for (const Cell cell : cells) {
        writeDigit(sheet, cell, move.digit);
    }
}

void perform(Sheet& sheet, const ToggleMark& move)
{
    const CellSet cells = move.cells & sheet.emptyCells();
    const bool written = toggleMarks(sheet, &Notes::marks, cells, move.digit);
    for (const Cell cell : cells) {
        Notes& notes = sheet.notes[cell];
        notes.removed.set(move.digit, !written && notes.complete);
    }
}

void perform(Sheet& sheet, const ToggleCornerMark& move)
{
    toggleMarks(sheet, &Notes::corner, move.cells & sheet.emptyCells(), move.digit);
}

void perform(Sheet& sheet, const ToggleCellColour& move)
{
    const bool painted = std::ranges::all_of(
        move.cells, [&](Cell cell) { return sheet.notes[cell].colours == ColourSet{move.colour}; });
    for (const Cell cell : move.cells) {
        sheet.notes[cell].colours = painted ? ColourSet{} : ColourSet{move.colour};
    }
}

void perform(Sheet& sheet, const ToggleColour& move)
{
    const bool painted = std::ranges::all_of(
        move.cells, [&](Cell cell) { return sheet.notes[cell].colours.contains(move.colour); });
    for (const Cell cell : move.cells) {
        sheet.notes[cell].colours.set(move.colour, !painted);
    }
}

void perform(Sheet& sheet, const ToggleMarkColour& move)
{
    if (sheet.marks(move.mark.cell()).contains(move.mark.digit())) {
        std::optional<Colour>& colour =
            sheet.notes[move.mark.cell()].markColours[move.mark.digit()];
        colour = colour == move.colour ? std::nullopt : std::optional(move.colour);
    }
}

void perform(Sheet& sheet, const ToggleCombination& move)
{
    const Clue cage{ClueKind::Cage, {move.cells.begin(), move.cells.end()}, sumOf(move.digits)};
    const bool fillsACage = move.digits.size() == move.cells.size() &&
                            std::ranges::count(sheet.rules().clues(), cage) > 0;
    if (const Combination combination{move.cells, move.digits};
        sheet.struckOut.erase(combination) == 0 && fillsACage) {
        sheet.struckOut.insert(combination);
    }
}

void perform(Sheet& sheet, const EraseColours& move)
{
    for (const Cell cell : move.cells) {
        sheet.notes[cell].colours = {};
        sheet.notes[cell].markColours = {};
    }
}

void perform(Sheet& sheet, const Erase& move)
{
    const CellSet placed = (move.cells & sheet.digits.filledCells()) - sheet.givens.filledCells();
    const CellSet marked = (move.cells & sheet.emptyCells()).where([&](Cell cell) {
        return sheet.notes[cell].complete || !(sheet.marks(cell) | sheet.cornerMarks(cell)).empty();
    });
    if (!placed.empty()) {
        eraseDigits(sheet, placed);
    } else if (!marked.empty()) {
        for (const Cell cell : marked) {
            Notes cleared;
            cleared.colours = sheet.notes[cell].colours;
            sheet.notes[cell] = cleared;
        }
    } else {
        perform(sheet, EraseColours{move.cells});
    }
}

void perform(Sheet& sheet, const FillMarks& /*move*/)
{
    // Cells that hold a digit too, so that their marks are there if it is erased.
    for (const Cell cell : sheet.rules().cells() - sheet.givens.filledCells()) {
        sheet.notes[cell].makeComplete(sheet.rules().digitsAllowedIn(cell));
    }
}

void perform(Sheet& sheet, const DeclareMarksComplete& /*move*/)
{
    for (const Cell cell : sheet.emptyCells()) {
        if (const DigitSet marks = sheet.marks(cell); !marks.empty()) {
            sheet.notes[cell].removed |=
                sheet.rules().digitsAllowedIn(cell) - sheet.heldByPeers(cell) - marks;
            sheet.notes[cell].makeComplete(sheet.rules().digitsAllowedIn(cell));
        }
    }
}

void perform(Sheet& sheet, const ApplyHint& move)
{
    // An unmarked cell gets its marks written out, or the removal would leave nothing to see.
    for (const Cell cell : cellsOf(move.remove)) {
        if (sheet.marks(cell).empty()) {
            sheet.notes[cell].makeComplete(sheet.rules().digitsAllowedIn(cell));
        }
    }
    for (const Candidate candidate : move.remove) {
        Notes& notes = sheet.notes[candidate.cell()];
        notes.removed.insert(candidate.digit());
        notes.marks.written.erase(candidate.digit());
        notes.corner.written.erase(candidate.digit());
    }
    for (const Candidate candidate : within(move.place, sheet.emptyCells())) {
        writeDigit(sheet, candidate.cell(), candidate.digit());
    }
}

void perform(Sheet& sheet, const Correct& move)
{
    eraseDigits(sheet, move.eraseDigits);
    for (const Candidate candidate : move.restoreMarks) {
        Notes& notes = sheet.notes[candidate.cell()];
        notes.removed.erase(candidate.digit());
        notes.marks.written.insert(candidate.digit());
    }
}

void perform(Sheet& sheet, const Restart& move)
{
    sheet = Sheet(PuzzleState(sheet.givens));
    if (move.withMarks) {
        perform(sheet, FillMarks{});
    }
}

void perform(Sheet& sheet, const SetLinks& move)
{
    sheet.links = move.links;
}

void perform(Sheet& sheet, const ApplyChain& move)
{
    perform(sheet, ApplyHint{move.place, move.remove});
    sheet.links.clear();
}

void perform(Sheet& sheet, const SetPosition& move)
{
    eraseDigits(sheet, sheet.rules().cells());
    for (const Cell cell : sheet.emptyCells()) {
        Notes& notes = sheet.notes[cell];
        notes.removed = {};
        if (notes.complete || !move.remove.empty()) {
            notes.makeComplete(sheet.rules().digitsAllowedIn(cell));
        }
    }
    perform(sheet, ApplyHint{move.place, move.remove});
}

void perform(Sheet& sheet, const Suppose& move)
{
    if (!sheet.supposed && sheet.emptyCells().contains(move.mark.cell())) {
        Sheet trial = sheet;
        writeDigit(trial, move.mark.cell(), move.mark.digit());
        sheet.trial = {trial};
        sheet.supposed = move.mark;
    }
}

void perform(Sheet& sheet, const KeepTrial& /*move*/)
{
    Sheet kept = sheet.inPlay();
    sheet = std::move(kept);
}

void perform(Sheet& sheet, const DropTrial& move)
{
    if (sheet.supposed && move.refuted) {
        perform(sheet, ApplyHint{{}, {*sheet.supposed}});
    }
    sheet.supposed.reset();
    sheet.trial.clear();
}

template <typename Type>
constexpr bool passesTrialBy = std::is_same_v<Type, Suppose> || std::is_same_v<Type, KeepTrial> ||
                               std::is_same_v<Type, DropTrial> || std::is_same_v<Type, Restart>;

} // namespace

Sheet applied(Sheet sheet, const Move& move)
{
    std::visit(
        [&sheet]<typename Type>(const Type& each) {
            if (!sheet.supposed || passesTrialBy<Type>) {
                perform(sheet, each);
                return;
            }
            // Without the supposed digit, a trial would say nothing about it.
            Sheet trial = sheet.trial.front();
            perform(trial, each);
            if (trial.digits.at(sheet.supposed->cell()) == sheet.supposed->digit()) {
                sheet.trial = {trial};
            }
        },
        move);
    return sheet;
}

} // namespace tokisuji

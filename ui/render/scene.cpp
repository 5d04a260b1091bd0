#include "ui/render/scene.h"

namespace tokisuji {
namespace {

void reveal(Sheet& sheet, const Position& position, const CellSet& cells)
{
    for (const Cell cell : cells) {
        sheet.notes[cell] = {};
        sheet.notes[cell].marks.written = position.candidates(cell);
    }
}

} // namespace

Scene sceneOf(const Sheet& sheet, const Position& position, const Figure& figure)
{
    Scene scene{.sheet = sheet, .figure = figure, .digit = figure.digit};
    reveal(scene.sheet, position, figure.revealed);
    for (const Candidate mark : figure.circled | figure.ringed | figure.possible | figure.boxed |
                                    figure.framed | figure.struck) {
        scene.sheet.notes[mark.cell()].marks.written.insert(mark.digit());
    }
    // The player's colours would compete with the figure's.
    for (const Cell cell : sheet.rules().cells()) {
        scene.sheet.notes[cell].colours = {};
        scene.sheet.notes[cell].markColours = {};
    }
    return scene;
}

std::vector<Clue> cluesBrokenBy(const Grid& digits)
{
    const Rules& rules = digits.rules();
    std::vector<Clue> broken;
    for (int index = 0; const Clue& clue : rules.clues()) {
        const Bond& bond = rules.bond(ClueId::fromIndex(index++));
        const CellSet filled = bond.cells & digits.filledCells();
        if (digits.breaks(bond) ||
            (clue.forbidsRepeats() && digits.digitsIn(filled).size() < filled.size())) {
            broken.push_back(clue);
        }
    }
    return broken;
}

Sheet markedSheetOf(const Grid& givens, const Position& position)
{
    Sheet sheet;
    sheet.givens = givens;
    sheet.digits = position.digits();
    reveal(sheet, position, position.emptyCells());
    return sheet;
}

} // namespace tokisuji

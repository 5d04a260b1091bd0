#include "core/rules/clues.h"

#include <algorithm>

namespace tokisuji {

bool Clues::has(ClueKind kind) const
{
    return std::ranges::count(drawn, kind, &Clue::kind) > 0;
}

std::vector<Clue> Clues::withBareEdges(int side) const
{
    std::vector<Clue> all = drawn;
    const auto addUnless = [&](ClueKind bare, std::initializer_list<ClueKind> marks) {
        Table<Cell, CellSet> marked;
        for (const Clue& clue : drawn) {
            if (std::ranges::count(marks, clue.kind) > 0) {
                marked[clue.cells[0]].insert(clue.cells[1]);
            }
        }
        for (int number = 0; number < side * side; ++number) {
            const int row = number / side;
            const int column = number % side;
            for (const auto& [down, across] : {std::pair(row, column + 1), {row + 1, column}}) {
                const Cell cell = Cell::at(row, column);
                if (std::max(down, across) < side &&
                    !marked[cell].contains(Cell::at(down, across))) {
                    all.push_back({bare, {cell, Cell::at(down, across)}});
                }
            }
        }
    };
    if (marksEveryConsecutivePair || marksEveryDouble) {
        addUnless(ClueKind::NoDot, {ClueKind::Difference, ClueKind::Ratio});
    }
    if (marksEveryXv) {
        addUnless(ClueKind::NoXv, {ClueKind::Xv});
    }
    return all;
}

void Clues::tidy()
{
    for (Clue& clue : drawn) {
        std::ranges::sort(clue.bulb);
        if (clue.kind == ClueKind::Cage ||
            (clue.isOnAnEdge() && clue.kind != ClueKind::Inequality)) {
            std::ranges::sort(clue.cells);
        }
    }
    std::ranges::sort(drawn);
    drawn.erase(std::ranges::unique(drawn).begin(), drawn.end());
}

bool Clues::fits(const Geometry& grid) const
{
    return std::ssize(drawn) <= most && std::ranges::none_of(drawn, [&](const Clue& clue) {
               return clue.kind >= ClueKind::NoDot || flawIn(clue, grid.side);
           });
}

void Clues::addTo(Geometry& grid) const
{
    grid.hasOnlyHouses = false;
    for (const Clue& clue : drawn) {
        const CellSet cells = clue.forbidsRepeats() ? clue.cellSet() : CellSet{};
        for (const Cell cell : cells) {
            grid.peers[cell] |= cells - CellSet{cell};
        }
    }
}

} // namespace tokisuji

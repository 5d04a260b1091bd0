#include "core/cells/clue.h"

#include <algorithm>
#include <cstdlib>

namespace tokisuji {
namespace {

bool canHaveItsValue(const Clue& clue, int side)
{
    const auto count = static_cast<int>(clue.cells.size());
    const int lowest = count * (count + 1) / 2;
    switch (clue.kind) {
    case ClueKind::Cage:
        return clue.value == 0 ||
               (clue.value >= lowest && clue.value <= lowest + count * (side - count));
    case ClueKind::Difference:
    case ClueKind::Whisper:
        return clue.value >= 1 && clue.value < side;
    case ClueKind::Ratio:
        return clue.value >= 2 && clue.value <= side;
    case ClueKind::Xv:
        return (clue.value == 5 || clue.value == 10) && clue.value < 2 * side;
    case ClueKind::Arrow:
        // The cells of a longer number are decimal digits.
        return clue.bulb.size() == 1 ? count - 1 <= side : side <= classicSide;
    default:
        return true;
    }
}

bool repeatsACell(std::vector<Cell> cells)
{
    std::ranges::sort(cells);
    return std::ranges::adjacent_find(cells) != cells.end();
}

} // namespace

CellSet Clue::cellSet() const
{
    CellSet set;
    for (const std::vector<Cell>* part : {&cells, &bulb}) {
        std::ranges::for_each(*part, [&](Cell cell) { set.insert(cell); });
    }
    return set;
}

bool Clue::isOnAnEdge() const
{
    using enum ClueKind;
    return std::ranges::count(std::array{Inequality, Difference, Ratio, Xv, NoDot, NoXv}, kind) > 0;
}

bool areNeighbours(Cell first, Cell second)
{
    return std::abs(first.row() - second.row()) + std::abs(first.column() - second.column()) == 1;
}

std::optional<ClueFlaw> flawIn(const Clue& clue, int side)
{
    const bool allDiffer = clue.forbidsRepeats() || clue.kind == ClueKind::Thermometer;
    const int most = clue.isOnAnEdge() ? 2 : Clue::longestLine;
    if (std::ranges::any_of(clue.cellSet(), [side](Cell cell) {
            return std::max(cell.row(), cell.column()) >= side;
        })) {
        return ClueFlaw::OffTheGrid;
    }
    if (std::ssize(clue.cells) < (clue.kind == ClueKind::Cage ? 1 : 2)) {
        return ClueFlaw::TooFewCells;
    }
    if ((allDiffer && repeatsACell(clue.cells)) || repeatsACell(clue.bulb) ||
        std::ranges::adjacent_find(clue.cells) != clue.cells.end()) {
        return ClueFlaw::RepeatsACell;
    }
    if (std::ssize(clue.cells) > (allDiffer ? side : most) ||
        std::ssize(clue.bulb) > Clue::longestBulb) {
        return ClueFlaw::TooManyCells;
    }
    if (clue.isOnAnEdge() && !areNeighbours(clue.cells[0], clue.cells[1])) {
        return ClueFlaw::NotNeighbours;
    }
    if ((clue.kind == ClueKind::Arrow) != (std::ranges::count(clue.bulb, clue.cells[0]) == 1)) {
        return ClueFlaw::NoBulb;
    }
    return canHaveItsValue(clue, side) ? std::nullopt : std::optional(ClueFlaw::Impossible);
}

} // namespace tokisuji

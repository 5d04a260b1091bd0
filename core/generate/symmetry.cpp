#include "core/generate/symmetry.h"

#include <algorithm>

namespace tokisuji {
namespace {

Cell imageOf(Cell cell, Symmetry symmetry)
{
    constexpr int last = gridSide - 1;
    switch (symmetry) {
    case Symmetry::Rotate180:
        return Cell::at(last - cell.row(), last - cell.column());
    case Symmetry::Rotate90:
        return Cell::at(cell.column(), last - cell.row());
    case Symmetry::Mirror:
        return Cell::at(cell.row(), last - cell.column());
    case Symmetry::Diagonal:
        return Cell::at(cell.column(), cell.row());
    case Symmetry::None:
        break;
    }
    return cell;
}

std::vector<CellSet> findOrbits(Symmetry symmetry)
{
    std::vector<CellSet> orbits;
    for (CellSet rest = allCells; !rest.empty(); rest -= orbits.back()) {
        CellSet orbit;
        for (Cell cell = rest.first(); !orbit.contains(cell); cell = imageOf(cell, symmetry)) {
            orbit.insert(cell);
        }
        orbits.push_back(orbit);
    }
    return orbits;
}

} // namespace

const std::vector<CellSet>& orbitsOf(Symmetry symmetry)
{
    static const auto table = [] {
        std::array<std::vector<CellSet>, allSymmetries.size()> orbits;
        std::ranges::transform(allSymmetries, orbits.begin(), findOrbits);
        return orbits;
    }();
    return table.at(static_cast<int>(symmetry));
}

bool hasSymmetry(const CellSet& pattern, Symmetry symmetry)
{
    return std::ranges::all_of(
        pattern, [&](Cell cell) { return pattern.contains(imageOf(cell, symmetry)); });
}

} // namespace tokisuji

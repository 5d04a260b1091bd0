#include "core/generate/symmetry.h"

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

} // namespace

std::vector<CellSet> orbitsOf(Symmetry symmetry)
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

} // namespace tokisuji

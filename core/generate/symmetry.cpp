#include "core/generate/symmetry.h"

#include "core/cells/geometry.h"

#include <algorithm>
#include <mutex>

namespace tokisuji {
namespace {

Cell imageOf(Cell cell, Symmetry symmetry, int side)
{
    const int last = side - 1;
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

std::vector<CellSet> findOrbits(Symmetry symmetry, int side)
{
    std::vector<CellSet> orbits;
    for (CellSet rest = Geometry(side).cells; !rest.empty(); rest -= orbits.back()) {
        CellSet orbit;
        for (Cell cell = rest.first(); !orbit.contains(cell);
             cell = imageOf(cell, symmetry, side)) {
            orbit.insert(cell);
        }
        orbits.push_back(orbit);
    }
    return orbits;
}

} // namespace

const std::vector<CellSet>& orbitsOf(Symmetry symmetry, int side)
{
    using BySymmetry = std::array<std::vector<CellSet>, allSymmetries.size()>;
    static std::array<std::pair<std::once_flag, BySymmetry>, largestSide + 1> tables;
    auto& table = tables.at(side);
    std::call_once(table.first, [&] {
        std::ranges::transform(allSymmetries, table.second.begin(),
                               [side](Symmetry each) { return findOrbits(each, side); });
    });
    return table.second.at(static_cast<int>(symmetry));
}

bool hasSymmetry(const CellSet& pattern, Symmetry symmetry, int side)
{
    return std::ranges::all_of(
        pattern, [&](Cell cell) { return pattern.contains(imageOf(cell, symmetry, side)); });
}

} // namespace tokisuji

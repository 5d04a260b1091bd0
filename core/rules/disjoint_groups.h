#pragma once

#include "core/cells/geometry.h"

namespace tokisuji {

/// No digit is twice at the same spot of its box.
struct DisjointGroups {
    static bool isIdle() { return false; }
    static bool fits(const Geometry& grid) { return grid.box != BoxShape{}; }
    static void addTo(Geometry& grid)
    {
        grid.addHouses(HouseKind::Group, [box = grid.box](Cell cell) { return box.spotOf(cell); });
    }
    bool operator==(const DisjointGroups&) const = default;
};

} // namespace tokisuji

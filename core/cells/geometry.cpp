#include "core/cells/geometry.h"

namespace tokisuji {

constinit const Geometry classicGeometry = [] {
    Geometry geometry(classicSide);
    geometry.box = {3, 3};
    geometry.addHouses(HouseKind::Box, [box = geometry.box](Cell cell) { return box.boxOf(cell); });
    return geometry;
}();

House easiestOf(HouseSet houses)
{
    const HouseSet boxes = houses & housesOfKind(HouseKind::Box);
    return (boxes.empty() ? houses : boxes).first();
}

} // namespace tokisuji

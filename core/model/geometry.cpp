#include "core/model/geometry.h"

namespace tokisuji {
namespace {

constexpr Geometry classicGeometry()
{
    Geometry tables;
    for (const Cell cell : allCells) {
        const int box = cell.row() / boxSide * boxSide + cell.column() / boxSide;
        tables.houses[cell] = {House::of(HouseKind::Row, cell.row()),
                               House::of(HouseKind::Column, cell.column()),
                               House::of(HouseKind::Box, box)};
        for (const House house : tables.houses[cell]) {
            const Slot slot = Slot::fromIndex(tables.cells[house].size());
            tables.members[house][slot] = cell;
            tables.seats[cell].at(static_cast<int>(house.kind())) = {house, slot};
            tables.cells[house].insert(cell);
        }
    }
    for (const Cell cell : allCells) {
        for (const House house : tables.houses[cell]) {
            tables.peers[cell] |= tables.cells[house];
        }
        tables.peers[cell].erase(cell);
    }
    return tables;
}

} // namespace

constinit const Geometry geometry = classicGeometry();

CellSet cellsOf(HouseSet houses)
{
    CellSet cells;
    for (const House house : houses) {
        cells |= cellsOf(house);
    }
    return cells;
}

HouseSet housesHolding(const CellSet& cells)
{
    HouseSet houses = allHouses;
    for (const Cell cell : cells) {
        houses &= housesOf(cell);
    }
    return houses;
}

HouseSet housesTouching(const CellSet& cells)
{
    HouseSet houses;
    for (const Cell cell : cells) {
        houses |= housesOf(cell);
    }
    return houses;
}

CellSet commonPeersOf(const CellSet& cells)
{
    CellSet peers = allCells;
    for (const Cell cell : cells) {
        peers &= peersOf(cell);
    }
    return peers;
}

House easiestOf(HouseSet houses)
{
    return (houses.intersects(allBoxes) ? houses & allBoxes : houses).first();
}

} // namespace tokisuji

#pragma once

#include "core/model/sets.h"
#include "core/model/table.h"

/// The shape of the grid. Nothing else in the engine knows where the boxes are.
namespace tokisuji {

inline constexpr int boxSide = 3;

struct Geometry {
    Table<House, CellSet> cells;
    Table<Cell, HouseSet> houses;
    Table<Cell, CellSet> peers;
};
extern const Geometry geometry;

inline const CellSet& cellsOf(House house)
{
    return geometry.cells[house];
}

inline HouseSet housesOf(Cell cell)
{
    return geometry.houses[cell];
}

/// The other cells that share a house with `cell`.
inline const CellSet& peersOf(Cell cell)
{
    return geometry.peers[cell];
}

constexpr HouseSet housesOfKind(HouseKind kind)
{
    return allHouses.where([kind](House house) { return house.kind() == kind; });
}

inline constexpr HouseSet allBoxes = housesOfKind(HouseKind::Box);
inline constexpr HouseSet allLines = allHouses - allBoxes;

CellSet cellsOf(HouseSet houses);
/// The houses that hold every one of `cells`.
HouseSet housesHolding(const CellSet& cells);
/// The houses that hold at least one of `cells`.
HouseSet housesTouching(const CellSet& cells);
/// The cells that see every one of `cells`.
CellSet commonPeersOf(const CellSet& cells);
/// The house of `houses` that people scan most easily: a box, else a row, else a column.
House easiestOf(HouseSet houses);

} // namespace tokisuji

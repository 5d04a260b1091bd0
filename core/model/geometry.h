#pragma once

#include "core/model/sets.h"
#include "core/model/table.h"

/// The shape of the grid. Nothing else in the engine knows where the boxes are.
namespace tokisuji {

inline constexpr int boxSide = 3;

/// Where a cell is in one of its houses.
struct Seat {
    House house;
    Slot slot;
};

struct Geometry {
    Table<House, CellSet> cells;
    Table<Cell, HouseSet> houses;
    Table<Cell, CellSet> peers;
    Table<House, Table<Slot, Cell>> members;
    Table<Cell, std::array<Seat, 3>> seats;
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

inline Cell cellAt(House house, Slot slot)
{
    return geometry.members[house][slot];
}

inline CellSet cellsAt(House house, SlotSet slotSet)
{
    CellSet cells;
    for (const Slot slot : slotSet) {
        cells.insert(cellAt(house, slot));
    }
    return cells;
}

constexpr HouseSet housesOfKind(HouseKind kind)
{
    return HouseSet::fromBits(std::uint64_t{allSlots.bits()} << House::of(kind, 0).index());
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

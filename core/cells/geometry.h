#pragma once

#include "core/cells/sets.h"
#include "core/cells/table.h"

namespace tokisuji {

/// Where a cell is in one of its houses.
struct Seat {
    House house;
    Slot slot;
};

struct BoxShape {
    int height = 0;
    int width = 0;

    /// The box of a cell, counted across and then down, and its spot in that box.
    constexpr int boxOf(Cell cell) const
    {
        return cell.row() / height * height + cell.column() / width;
    }
    constexpr int spotOf(Cell cell) const
    {
        return cell.row() % height * width + cell.column() % width;
    }
    bool operator==(const BoxShape&) const = default;
};

/// A cell may lie in two extra regions, besides a house of each other kind and both diagonals.
inline constexpr int mostExtrasOfACell = 2;
inline constexpr int mostHousesOfACell = isClassicOnly ? 3 : 6 + mostExtrasOfACell;

/// What rules come down to, as the tables that the engine reads. Each rule adds its share.
struct Geometry {
    constexpr void addHouse(House house, const CellSet& members)
    {
        houses.insert(house);
        houseCells[house] = members;
        for (int index = 0; const Cell cell : members) {
            const Slot slot = Slot::fromIndex(index++);
            houseMembers[house][slot] = cell;
            seats[cell].at(seatCounts[cell]++) = {house, slot};
            cellHouses[cell].insert(house);
            peers[cell] |= members - CellSet{cell};
        }
    }

    /// Divides the grid into houses.
    template <typename NumberOf>
    constexpr void addHouses(HouseKind kind, NumberOf numberOf)
    {
        std::array<CellSet, largestSide> parts;
        for (const Cell cell : cells) {
            parts[numberOf(cell)].insert(cell);
        }
        for (int number = 0; number < side; ++number) {
            addHouse(House::of(kind, number), parts[number]);
        }
    }

    /// With rows and columns.
    constexpr explicit Geometry(int length) : side(length)
    {
        for (int i = 0; i < side * side; ++i) {
            cells.insert(Cell::at(i / side, i % side));
            digits.insert(Digit::fromIndex(i % side));
        }
        for (const Digit digit : digits) {
            allowedCells[digit] = cells;
        }
        addHouses(HouseKind::Row, [](Cell cell) { return cell.row(); });
        addHouses(HouseKind::Column, [](Cell cell) { return cell.column(); });
    }

    /// The cells for which `areApart` holds never have the same digit.
    template <typename AreApart>
    constexpr void keepApart(AreApart areApart)
    {
        hasOnlyHouses = false;
        for (const Cell cell : cells) {
            peers[cell] |= cells.where([&](Cell other) { return areApart(cell, other); });
        }
    }

    constexpr void forbid(Digit digit, const CellSet& where)
    {
        hasOnlyHouses = false;
        allowedCells[digit] -= where;
    }

    int side;
    /// Zero unless the regions are boxes.
    BoxShape box;
    bool hasOnlyHouses = true;
    CellSet cells;
    DigitSet digits;
    HouseSet houses;
    Table<House, CellSet> houseCells;
    Table<House, Table<Slot, Cell>> houseMembers;
    Table<Cell, HouseSet> cellHouses;
    Table<Cell, std::array<Seat, mostHousesOfACell>> seats;
    Table<Cell, std::uint8_t> seatCounts;
    Table<Cell, CellSet> peers;
    Table<Digit, CellSet> allowedCells;
};

extern const Geometry classicGeometry;

inline constexpr auto housesByKind = [] {
    std::array<HouseSet, static_cast<int>(HouseKind::Group) + 1> byKind;
    for (const House house : HouseSet::all()) {
        byKind.at(static_cast<int>(house.kind())).insert(house);
    }
    return byKind;
}();

/// A mask: every house of the kind that any grid could have. Rules::houses() has those of one grid.
constexpr HouseSet housesOfKind(HouseKind kind)
{
    return housesByKind[static_cast<int>(kind)];
}

/// The house of `houses` that people scan most easily: a box, else a row, else a column.
House easiestOf(HouseSet houses);

} // namespace tokisuji

#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

namespace tokisuji {

/// The engine is compiled twice: for any rules, and with small types for the classic ones alone.
/// See core/classic.
#ifdef TOKISUJI_CLASSIC_ONLY
inline constexpr bool isClassicOnly = true;
#else
inline constexpr bool isClassicOnly = false;
#endif

inline constexpr int classicSide = 9;
/// The most cells in a house, and digits in a puzzle.
inline constexpr int largestSide = isClassicOnly ? classicSide : 16;

/// What every small domain type shares: it is one of `Capacity` values, numbered from 0, so it can
/// index a Table and be a member of a BitSet. Only the Rules know which of them a grid has.
template <typename Self, int Capacity>
class Indexed {
public:
    static constexpr int capacity = Capacity;

    static constexpr Self fromIndex(int index)
    {
        assert(index >= 0 && index < Capacity);
        Self self;
        static_cast<Indexed&>(self).index_ = static_cast<std::uint16_t>(index);
        return self;
    }

    constexpr int index() const { return index_; }
    constexpr auto operator<=>(const Indexed&) const = default;

private:
    friend Self;
    constexpr Indexed() = default;

    std::uint16_t index_ = 0;
};

class Digit : public Indexed<Digit, largestSide> {
public:
    constexpr Digit() = default;

    /// `value` is the digit as written, from 1.
    static constexpr Digit of(int value) { return fromIndex(value - 1); }
    constexpr int value() const { return index() + 1; }
};

class Cell : public Indexed<Cell, largestSide * largestSide> {
public:
    constexpr Cell() = default;

    /// Rows and columns count from 0.
    static constexpr Cell at(int row, int column) { return fromIndex(row * largestSide + column); }
    constexpr int row() const { return index() / largestSide; }
    constexpr int column() const { return index() % largestSide; }
};

enum class HouseKind : std::uint8_t {
    Row,
    Column,
    Box,      ///< or a jigsaw's region, in the reading order of their first cells
    Diagonal, ///< number 0 falls from the top left, and number 1 rises
    Extra,    ///< a region laid over the others, such as a window
    Group,    ///< the cells at one spot of every box
};
inline constexpr int houseKindCount = isClassicOnly ? 3 : 6;

/// Cells that hold each digit once.
class House : public Indexed<House, houseKindCount * largestSide> {
public:
    constexpr House() = default;

    /// `number` counts from 0.
    static constexpr House of(HouseKind kind, int number)
    {
        return fromIndex(static_cast<int>(kind) * largestSide + number);
    }
    constexpr HouseKind kind() const { return static_cast<HouseKind>(index() / largestSide); }
    constexpr int number() const { return index() % largestSide; }
    constexpr bool isLine() const { return kind() <= HouseKind::Column; }
    constexpr bool isBox() const { return kind() == HouseKind::Box; }
};

/// One of a house's cells, counted in reading order. In a row that is the cell's column.
class Slot : public Indexed<Slot, largestSide> {
public:
    constexpr Slot() = default;
};

/// A digit in a cell, whether pencilled or placed.
class Candidate : public Indexed<Candidate, Cell::capacity * Digit::capacity> {
public:
    constexpr Candidate() = default;

    static constexpr Candidate of(Digit digit, Cell cell)
    {
        return fromIndex(cell.index() * Digit::capacity + digit.index());
    }
    constexpr Cell cell() const { return Cell::fromIndex(index() / Digit::capacity); }
    constexpr Digit digit() const { return Digit::fromIndex(index() % Digit::capacity); }
};

} // namespace tokisuji

#pragma once

#include <cassert>
#include <compare>
#include <cstdint>

namespace tokisuji {

/// Cells in a house, and digits in the puzzle.
inline constexpr int gridSide = 9;

/// What every small domain type shares: it is one of `Count` values, numbered from 0, so it can
/// index a Table and be a member of a BitSet.
template <typename Self, int Count>
class Indexed {
public:
    static constexpr int count = Count;

    static constexpr Self fromIndex(int index)
    {
        assert(index >= 0 && index < Count);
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

class Digit : public Indexed<Digit, gridSide> {
public:
    constexpr Digit() = default;

    /// `value` is the digit as written, 1 to 9.
    static constexpr Digit of(int value) { return fromIndex(value - 1); }
    constexpr int value() const { return index() + 1; }
};

class Cell : public Indexed<Cell, gridSide * gridSide> {
public:
    constexpr Cell() = default;

    /// Rows and columns count from 0.
    static constexpr Cell at(int row, int column) { return fromIndex(row * gridSide + column); }
    constexpr int row() const { return index() / gridSide; }
    constexpr int column() const { return index() % gridSide; }
};

enum class HouseKind : std::uint8_t { Row, Column, Box };

/// A row, column or box. Boxes count across, then down.
class House : public Indexed<House, 3 * gridSide> {
public:
    constexpr House() = default;

    /// `number` counts from 0.
    static constexpr House of(HouseKind kind, int number)
    {
        return fromIndex(static_cast<int>(kind) * gridSide + number);
    }
    constexpr HouseKind kind() const { return static_cast<HouseKind>(index() / gridSide); }
    constexpr int number() const { return index() % gridSide; }
    constexpr bool isBox() const { return kind() == HouseKind::Box; }
};

/// One of a house's cells, counted in reading order. In a row that is the cell's column.
class Slot : public Indexed<Slot, gridSide> {
public:
    constexpr Slot() = default;
};

/// A digit in a cell, whether pencilled or placed.
class Candidate : public Indexed<Candidate, Cell::count * Digit::count> {
public:
    constexpr Candidate() = default;

    static constexpr Candidate of(Digit digit, Cell cell)
    {
        return fromIndex(cell.index() * Digit::count + digit.index());
    }
    constexpr Cell cell() const { return Cell::fromIndex(index() / Digit::count); }
    constexpr Digit digit() const { return Digit::fromIndex(index() % Digit::count); }
};

} // namespace tokisuji

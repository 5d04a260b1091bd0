#pragma once

#include "core/cells/geometry.h"
#include "core/model/bond.h"

#include <memory>
#include <mutex>
#include <optional>
#include <span>

namespace tokisuji {

struct Design;

/// Why two cells that share no house hold different digits.
enum class Leap : std::uint8_t { Knight, King, Cage, Renban };

/// The shape of a grid and what its digits must obey. Nothing else in the engine knows either. It
/// is a value that never changes, and is cheap to copy.
class Rules {
public:
    /// The classic ones.
    Rules() = default;
    /// Throws std::invalid_argument if there is a flawIn() the design.
    explicit Rules(const Design& design);

    /// It is tidied().
    const Design& design() const;
    bool isClassic() const { return isClassicOnly || shared_ == nullptr; }
    /// No rule is of another sort. Only then can a pattern be said to allow two solutions.
    bool hasOnlyHouses() const { return geometry().hasOnlyHouses; }
    /// None for a jigsaw, and for a grid with no regions.
    std::optional<BoxShape> box() const
    {
        return geometry().box == BoxShape{} ? std::nullopt : std::optional(geometry().box);
    }
    bool isJigsaw() const { return !box() && !boxes().empty(); }

    int side() const { return isClassicOnly ? classicSide : geometry().side; }
    int cellCount() const { return side() * side(); }
    /// In reading order, from 0, as in a line of cells. Cell::index() is not that.
    Cell cellNumbered(int number) const { return Cell::at(number / side(), number % side()); }
    int numberOf(Cell cell) const { return cell.row() * side() + cell.column(); }

    CellSet cells() const { return isClassicOnly ? CellSet::all() : geometry().cells; }
    DigitSet digits() const { return isClassicOnly ? DigitSet::all() : geometry().digits; }
    HouseSet houses() const { return isClassicOnly ? HouseSet::all() : geometry().houses; }
    HouseSet houses(HouseKind kind) const { return houses() & housesOfKind(kind); }
    HouseSet boxes() const { return houses(HouseKind::Box); }
    /// Rows and columns.
    HouseSet lines() const { return houses(HouseKind::Row) | houses(HouseKind::Column); }

    const CellSet& cellsOf(House house) const { return geometry().houseCells[house]; }
    CellSet cellsOf(HouseSet houses) const;
    Cell cellAt(House house, Slot slot) const { return geometry().houseMembers[house][slot]; }
    CellSet cellsAt(House house, SlotSet slotSet) const
    {
        CellSet found;
        for (const Slot slot : slotSet) {
            found.insert(cellAt(house, slot));
        }
        return found;
    }

    HouseSet housesOf(Cell cell) const { return geometry().cellHouses[cell]; }
    std::span<const Seat> seatsOf(Cell cell) const
    {
        return std::span(geometry().seats[cell])
            .first(isClassicOnly ? mostHousesOfACell : geometry().seatCounts[cell]);
    }
    /// The houses that hold every one of `cells`.
    HouseSet housesHolding(const CellSet& cells) const;
    /// The houses that hold at least one of `cells`.
    HouseSet housesTouching(const CellSet& cells) const;

    /// The cells that `cell` sees: those that cannot have its digit. They need not share a house.
    const CellSet& peersOf(Cell cell) const { return geometry().peers[cell]; }
    /// The cells that see every one of `cells`.
    CellSet commonPeersOf(const CellSet& cells) const;
    /// None if they share a house, or do not see each other.
    std::optional<Leap> leapBetween(Cell first, Cell second) const;

    /// What an empty grid allows.
    const CellSet& cellsAllowing(Digit digit) const { return geometry().allowedCells[digit]; }
    DigitSet digitsAllowedIn(Cell cell) const;

    /// Those drawn, and then the edges whose lack of a mark is a rule.
    std::span<const Clue> clues() const;
    bool hasClues() const { return !isClassic() && !clues().empty(); }
    const Clue& clue(ClueId id) const { return clues()[id.index()]; }
    const Bond& bond(ClueId id) const;
    std::span<const ClueId> cluesOf(ClueKind kind) const;
    std::span<const ClueId> cluesAt(Cell cell) const;

    /// The candidates that cannot be true together with this one: the rest of its cell, and its
    /// digit in the cell's peers. What a Tie forbids is not among them: a step must cite its clue.
    const CandidateSet& conflictsOf(Candidate candidate) const;
    /// The candidates that conflict with every one of these, and so are false if any of them is
    /// true.
    CandidateSet conflictsOfAll(const CandidateSet& candidates) const;

    /// Tables that depend on the rules alone. They are constructed from them when first asked for,
    /// shared by all copies, and must not keep a copy.
    template <typename Tables>
    const Tables& derived() const
    {
        if (isClassic()) {
            static const Tables classic{Rules()};
            return classic;
        }
        static const int number = newKindOfTables();
        Derived& slot = derivedAt(number);
        std::call_once(slot.made, [&] { slot.tables = std::make_shared<const Tables>(*this); });
        return *static_cast<const Tables*>(slot.tables.get());
    }

    bool operator==(const Rules& other) const;

private:
    struct Shared;
    struct Derived {
        std::once_flag made;
        std::shared_ptr<const void> tables;
    };

    const Geometry& geometry() const { return isClassicOnly ? classicGeometry : *geometry_; }
    static int newKindOfTables();
    Derived& derivedAt(int number) const;

    const Geometry* geometry_ = &classicGeometry;
    /// Null for the classic rules, so that threads share no counter.
    std::shared_ptr<Shared> shared_;
};

} // namespace tokisuji

#pragma once

#include "core/cells/sets.h"

#include <optional>
#include <vector>

namespace tokisuji {

enum class ClueKind : std::uint8_t {
    Cage,        ///< its digits differ, and add up to `value` unless that is 0
    Inequality,  ///< of two neighbours, the first is the smaller
    Thermometer, ///< the digits rise from the first cell
    Difference,  ///< a white dot: two neighbours differ by `value`
    Ratio,       ///< a black dot: one of two neighbours is `value` times the other
    Xv,          ///< two neighbours add up to `value`, which is 10 or 5
    Arrow,       ///< the cells after the first add up to the number in `bulb`
    Renban,      ///< a run of consecutive digits, in any order
    Whisper,     ///< cells next to each other on the line differ by `value` or more
    Palindrome,  ///< the line reads the same from both ends
    NoDot,       ///< neighbours with no dot between them, where that is a rule
    NoXv,        ///< likewise, with no X or V
};

/// One thing drawn on the grid that its digits must obey.
struct Clue {
    static constexpr int longestBulb = 3;
    static constexpr int longestLine = 81;

    ClueKind kind{};
    /// Along a line, or else in reading order. An arrow starts in its bulb.
    std::vector<Cell> cells{};
    int value = 0;
    /// An arrow's circle, or the cells of a longer number in reading order.
    std::vector<Cell> bulb{};

    /// With the bulb.
    CellSet cellSet() const;
    /// It stands on the edge between two neighbours.
    bool isOnAnEdge() const;
    /// No digit is in it twice, whatever the houses say.
    bool forbidsRepeats() const { return kind == ClueKind::Cage || kind == ClueKind::Renban; }
    auto operator<=>(const Clue&) const = default;
};

/// A place in Rules::clues().
class ClueId : public Indexed<ClueId, 2048> {
public:
    constexpr ClueId() = default;
};

/// They share a side.
bool areNeighbours(Cell first, Cell second);

enum class ClueFlaw : std::uint8_t {
    OffTheGrid,
    TooFewCells,
    /// For its digits to differ, or for the limits in Clue.
    TooManyCells,
    RepeatsACell,
    NotNeighbours,
    /// An arrow has no bulb, or does not start in it.
    NoBulb,
    /// No digits give its value.
    Impossible,
};
/// Why no grid with this side can have the clue.
std::optional<ClueFlaw> flawIn(const Clue& clue, int side);

} // namespace tokisuji

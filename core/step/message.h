#pragma once

#include "core/model/sets.h"

#include <variant>
#include <vector>

namespace tokisuji {

/// What a mark in a figure, or the words that name it, stand for.
enum class Role : std::uint8_t { Plain, Pattern, Blocker, Removal, Placement, Mistake };

/// A number of cells or digits.
struct Count {
    int value = 0;
};
/// Candidates to erase: "4 from r6c5".
struct Erasures {
    CandidateSet candidates;
};
/// Digits that stand in cells: "4 in r6c5".
struct Entries {
    CandidateSet candidates;
};

struct Argument {
    std::variant<Count, DigitSet, CellSet, HouseSet, Erasures, Entries> value;
    Role role = Role::Plain;
};

/// Each id is one whole sentence, or a few that always go together. The comments list the
/// arguments.
enum class MessageId : std::uint8_t {
    LookAt,               ///< houses or a cell
    LookAtDigitIn,        ///< digit, houses
    LastCell,             ///< cell, house, digit
    OnlyPlace,            ///< digit, house, cell
    BlockedByDigits,      ///< entries
    BlockedPartly,        ///< entries
    BlockedByErasures,    ///< nothing
    PeersHoldTheRest,     ///< the other digits, digit
    OnlyCandidateLeft,    ///< digit
    Place,                ///< cell, digit
    Confined,             ///< digit, house, cells, other house
    NakedPair,            ///< digits, cells
    NakedTuple,           ///< digits, cells, count
    HiddenPair,           ///< digits, house, cells
    HiddenTuple,          ///< digits, house, cells, count
    FishInRows,           ///< digit, rows, columns
    FishInColumns,        ///< digit, columns, rows
    Erase,                ///< erasures
    AlsoShares,           ///< count, house, erasures
    OtherSideAlsoErases,  ///< erasures
    LeavesOneDigit,       ///< digit, cell
    LeavesOnePlace,       ///< digit, house, cell
    WrongDigit,           ///< entries
    WrongDigits,          ///< entries
    WronglyErased,        ///< erasures
    CorrectBeforeGoingOn, ///< nothing
};

/// A sentence with no language yet.
struct Message {
    MessageId id;
    std::vector<Argument> arguments{};
};

} // namespace tokisuji

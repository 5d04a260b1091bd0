#pragma once

#include "core/model/sets.h"

#include <variant>
#include <vector>

namespace tokisuji {

/// What a mark in a figure, or the words that name it, stand for.
enum class Role : std::uint8_t { Plain, Pattern, Contrast, Second, Removal, Placement, Mistake };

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

/// "r1c1 or r1c2", in a sentence that affirms, and in one that denies.
struct OneOf {
    CellSet cells;
};
struct NoneOf {
    CellSet cells;
};

struct Argument {
    std::variant<Count, DigitSet, CellSet, HouseSet, Erasures, Entries, OneOf, NoneOf> value;
    Role role = Role::Plain;
};

/// Each id is one whole sentence, or a few that always go together. The comments list the
/// arguments.
enum class MessageId : std::uint8_t {
    LookAt,                 ///< houses or a cell
    LookAtDigitIn,          ///< digit, houses
    LastCell,               ///< cell, house, digit
    OnlyPlace,              ///< digit, house, cell
    BlockedByDigits,        ///< entries
    BlockedPartly,          ///< entries
    BlockedByErasures,      ///< nothing
    PeersHoldTheRest,       ///< the other digits, digit
    OnlyCandidateLeft,      ///< digit
    Place,                  ///< cell, digit
    Confined,               ///< digit, house, cells, other house
    NakedPair,              ///< digits, cells
    NakedTuple,             ///< digits, cells, count
    HiddenPair,             ///< digits, house, cells
    HiddenTuple,            ///< digits, house, cells, count
    FishInRows,             ///< digit, rows, columns
    FishInColumns,          ///< digit, columns, rows
    Erase,                  ///< erasures
    AlsoShares,             ///< count, house, erasures
    OtherSideAlsoErases,    ///< erasures
    LeavesOneDigit,         ///< digit, cell
    LeavesOnePlace,         ///< digit, house, cell
    FollowChainFrom,        ///< entries
    SupposeNot,             ///< digit, none of cells
    Suppose,                ///< cell, digit
    SupposeToo,             ///< cell, digit
    ThenInHouse,            ///< digit, house, one of cells
    ThenOnlyLeft,           ///< cell, digit
    ThenSetLocks,           ///< cells, digits, digit, one of cells
    KeepsOut,               ///< digit, cells
    DigitIsAtAnEnd,         ///< digit, one of cells
    OneEndIsTrue,           ///< digit, one of cells, digit, one of cells
    ClosesLoop,             ///< digit, cells
    SetsKeepDigits,         ///< nothing
    EndsHoldPair,           ///< cells, digits
    SuppositionFails,       ///< nothing
    TryEachDigit,           ///< cell, digits
    TryEachPlace,           ///< digit, house, one of cells
    RulesOut,               ///< entries
    EveryCaseAgrees,        ///< nothing
    NoDigitLeft,            ///< cell
    NoPlaceLeft,            ///< digit, house
    InnerSuppositionFails,  ///< cell, digit
    FishWithoutFin,         ///< digit, base houses, cover houses
    FishWithFin,            ///< digit, base houses, cover houses, cells
    IfNotInFin,             ///< digit, base houses, cover houses
    IfInFin,                ///< digit
    BentSet,                ///< cells, digits, digit
    BentSetNeeds,           ///< digit, one of cells
    DeadlyRectangle,        ///< digits
    NoCornerIsGiven,        ///< nothing
    OnlyCornerWithMore,     ///< cell
    OnlyOtherDigit,         ///< digit, one of cells
    CornerJoinsTuple,       ///< one of cells, digits, cells, digits
    RoofTakesDigit,         ///< digit, house, one of cells, other digit
    RoofTakesBoth,          ///< digit, houses, one of cells
    CornerForcesNeighbours, ///< digit, houses, cell, other digit
    Grave,                  ///< cell, digit
    LookAtPairsOf,          ///< digit
    LookAtAllPairs,         ///< nothing
    CircleSides,            ///< entries, entries
    SquareSides,            ///< entries, entries
    SeesBothSides,          ///< nothing
    SideClashes,            ///< entries, entries
    SidesClash,             ///< entries, entries
    SideIsSurrounded,       ///< entries, entries
    SueDeCoqCore,           ///< cells, line, box, digits
    SueDeCoqWings,          ///< cells, line, digits, cells, box, digits
    WrongDigit,             ///< entries
    WrongDigits,            ///< entries
    WronglyErased,          ///< erasures
    CorrectBeforeGoingOn,   ///< nothing
    CannotBe,               ///< cell, digit
    HasToBe,                ///< cell, digit
    WasRemoved,             ///< cell, digit
    IsUndecided,            ///< cell, digit
    AlreadyHolds,           ///< cell, digit
    PeerHolds,              ///< cell, digit, house, peer
    RuleOfHouse,            ///< house
    RuleOfAllHouses,        ///< nothing
    MarksOfCell,            ///< cell, digits held by peers, candidates
    MarksOfAll,             ///< nothing
    PickCells,              ///< nothing
    PickRemovals,           ///< nothing
    PickDigit,              ///< nothing
    WrongCellCount,         ///< count
    NoSharedHouse,          ///< cells
    TooManyDigits,          ///< cells, digits
    NoDigitConfined,        ///< cells
    TooFewConfined,         ///< cells, digits
    PatternIsIdle,          ///< nothing
    HasOtherCandidates,     ///< cell, digits
    HasOtherPlaces,         ///< digit, cell
    NotTheLastCell,         ///< cell
    NotThatDigit,           ///< cell, digit
    CellsNotInPattern,      ///< cells
    PatternHasMoreCells,    ///< nothing
    NoPatternThere,         ///< nothing
    DoesNotRuleOut,         ///< entries
    MoreToErase,            ///< nothing
    CellsNotNeeded,         ///< cells
    AnswerIsRight,          ///< nothing
};

/// A sentence with no language yet.
struct Message {
    MessageId id;
    std::vector<Argument> arguments{};
};

} // namespace tokisuji

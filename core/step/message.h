#pragma once

#include "core/cells/clue.h"
#include "core/step/clue_words.h"
#include "core/step/pattern_words.h"

#include <variant>
#include <vector>

namespace tokisuji {

/// What a mark in a figure, or the words that name it, stand for.
enum class Role : std::uint8_t {
    Plain,
    Pattern,
    Contrast,
    Second,
    Third,
    Fourth,
    Removal,
    Placement,
    Mistake
};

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

/// "2 or 7".
struct OneOfDigits {
    DigitSet digits;
};
/// Names a set: A is 0.
struct Letter {
    int index = 0;

    bool operator==(const Letter&) const = default;
};
/// Cells in the order in which they are visited.
struct Route {
    std::vector<Cell> cells;
};
/// What some candidates share, so that they conflict: "a cell", or a house that holds these cells.
/// On some grids they share neither, and are a leap apart or see each other in several ways.
struct Meeting {
    CellSet cells;
};

/// In figures, whatever its size.
struct Number {
    int value = 0;
};
/// Terms and what they come to: "45 − 38 = 7". One term stands alone.
struct Arithmetic {
    std::vector<int> terms;
};
/// Ways to fill some cells, of which one is true or none.
struct Ways {
    enum class Form : std::uint8_t {
        Sum,     ///< 1+2+4
        Run,     ///< 3–5
        InOrder, ///< (4, 1, 2)
        Rising,  ///< 1 < 2 < 4
        Falling, ///< 9 > 7 > 6
    };

    Form form{};
    std::vector<std::vector<int>> each{};
    /// They are listed with "and", and not with "or".
    bool areAllMeant = false;
};

struct Argument {
    std::variant<Count, Digit, Cell, House, DigitSet, CellSet, HouseSet, Erasures, Entries, OneOf,
                 NoneOf, OneOfDigits, Letter, Route, Meeting, Number, Arithmetic, Ways, ClueId>
        value;
    Role role = Role::Plain;
};

/// The sentences of the singles and tuples, of answers and of practice, and those that several
/// families share. Each id is one whole sentence, or a few that always go together. The comments
/// list the arguments.
enum class MessageId : std::uint8_t {
    LookAt,               ///< houses or a cell
    LookAtDigitIn,        ///< digit, houses
    LastCell,             ///< cell, house, digit
    OnlyPlace,            ///< digit, house, cell
    BlockedByDigits,      ///< entries
    BlockedPartly,        ///< entries
    WhereCanItGo,         ///< digit
    CrossedOutBy,         ///< entries
    ErasedEarlier,        ///< erasures
    NotAllowed,           ///< entries that even and odd cells rule out
    MustBeAmong,          ///< digit, house, one of cells
    PeersHold,            ///< digits
    OnlyDigitLeft,        ///< digit
    Place,                ///< cell, digit
    Confined,             ///< digit, house, cells, other house
    NakedPair,            ///< digits, cells
    NakedTuple,           ///< digits, cells, count
    HiddenPair,           ///< digits, house, cells
    HiddenTuple,          ///< digits, house, cells, count
    NotEveryDigitInEach,  ///< count
    Erase,                ///< erasures
    AlsoShares,           ///< count, house, erasures
    OtherSideAlsoErases,  ///< erasures
    LeavesOneDigit,       ///< digit, cell
    LeavesOnePlace,       ///< digit, house, cell
    WhatSeeingIs,         ///< nothing
    SeenByBoth,           ///< digit, cells, the ends
    SeenByAll,            ///< digit, cells, the ends
    ClashesWithBoth,      ///< entries, entries, meeting, entries, meeting
    FilledEitherWay,      ///< cell, one of digits, digit
    WrongDigit,           ///< entries
    WrongDigits,          ///< entries
    WronglyErased,        ///< erasures
    CorrectBeforeGoingOn, ///< nothing
    CannotBe,             ///< cell, digit
    HasToBe,              ///< cell, digit
    WasRemoved,           ///< cell, digit
    IsUndecided,          ///< cell, digit
    AlreadyHolds,         ///< cell, digit
    PeerHolds,            ///< cell, digit, meeting, peer
    CellDisallows,        ///< cell, digit of the wrong parity
    HoldsAnother,         ///< cell, digit, its digit
    HouseHasItElsewhere,  ///< cell, digit, meeting, peer
    RuleOfHouse,          ///< house
    RuleOfAllHouses,      ///< nothing
    MarksOfCell,          ///< cell, digits held by peers, candidates
    MarksOfAll,           ///< nothing
    PickCells,            ///< nothing
    PickRemovals,         ///< nothing
    PickDigit,            ///< nothing
    WrongCellCount,       ///< count
    NoSharedHouse,        ///< cells
    TooManyDigits,        ///< cells, digits
    NoDigitConfined,      ///< cells
    TooFewConfined,       ///< cells, digits
    PatternIsIdle,        ///< nothing
    HasOtherCandidates,   ///< cell, digits
    HasOtherPlaces,       ///< digit, cell
    NotTheLastCell,       ///< cell
    NotThatDigit,         ///< cell, digit
    CellsNotInPattern,    ///< cells
    PatternHasMoreCells,  ///< nothing
    NoPatternThere,       ///< nothing
    DoesNotRuleOut,       ///< entries
    MoreToErase,          ///< nothing
    CellsNotNeeded,       ///< cells
    LinkIsNotStrong,      ///< number, entries, entries
    LinkIsNotWeak,        ///< number, entries, entries
    ChainGoesOn,          ///< nothing
    ChainOfAnotherKind,   ///< nothing
    AnswerIsRight,        ///< nothing
};

/// A sentence with no language yet.
struct Message {
    using Id =
        std::variant<MessageId, FishWords, LeftoverWords, LinkWords, WingWords, UniquenessWords,
                     ColouringWords, SetWords, SectorWords, ChainWords, SumWords, TieWords>;

    Id id;
    std::vector<Argument> arguments{};
};

} // namespace tokisuji

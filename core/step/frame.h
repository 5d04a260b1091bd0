#pragma once

#include "core/step/message.h"

#include <optional>
#include <vector>

namespace tokisuji {

/// Crosshatching: the digit in `source` keeps its like out of `blocked`, which it sees.
struct Ray {
    Cell source;
    /// None for a leap.
    std::optional<House> along;
    CellSet blocked;

    bool operator==(const Ray&) const = default;
};

enum class Stroke : std::uint8_t {
    Strong, ///< if `from` is false, `to` is true
    Weak,   ///< if `from` is true, `to` is false
    Forces, ///< `from` is one of the reasons why `to` is true
    Link,   ///< the two belong together, and neither comes first
    Sight,  ///< `to` is erased, and conflicts with `from`
};

struct Arrow {
    Candidate from;
    Candidate to;
    Stroke stroke{};

    bool operator==(const Arrow&) const = default;
};

/// What the words call a part of a pattern.
enum class PartName : std::uint8_t {
    None,
    Set,
    Petal,
    Pivot,
    Wing,
    Pair,
    Bridge,
    Roof,
    Floor,
    Near,
    Far,
    Cross,
    Fin,
    Stem,
    Core,
    Base,
    Target,
    Extra,
    Start,
    End,
    Inner,
    Inside,
    Outside,
    NoDigit,
    NoPlace,
    Next
};

/// Cells that the words name, tinted and tagged with that name.
struct Part {
    CellSet cells;
    Role role{};
    PartName name{};
    /// Of a set or a petal.
    Letter letter{};
    /// That the next step places there.
    std::optional<Digit> digit{};

    bool operator==(const Part&) const = default;
};

/// A house that the words name beside those to look at.
struct Band {
    House house;
    Role role{};

    bool operator==(const Band&) const = default;
};

/// What is drawn over a position. It speaks of roles, never of techniques or colours.
struct Figure {
    HouseSet focus{};
    std::vector<Band> bands{};
    /// Highlighted wherever it stands.
    std::optional<Digit> digit{};
    CellSet pattern{};
    std::vector<Part> parts{};
    /// Candidates that act as one.
    std::vector<CandidateSet> groups{};
    /// Filled and open circles: a pattern, and what stands against it. In a chain, true and false.
    CandidateSet circled{};
    CandidateSet ringed{};
    /// Double rings: some of these are true, and it does not matter which.
    CandidateSet possible{};
    /// Filled and open squares, for a second pattern.
    CandidateSet boxed{};
    CandidateSet framed{};
    std::vector<Arrow> arrows{};
    CandidateSet struck{};
    CandidateSet placed{};
    /// Written large, as digits that are only being tried.
    CandidateSet trial{};
    /// Placed digits that the argument leans on.
    CellSet blockers{};
    std::vector<Ray> rays{};
    CellSet mistakes{};
    /// Cells whose true candidates must be visible, whatever the player has marked there.
    CellSet revealed{};

    bool operator==(const Figure&) const = default;
};

/// One stage of an explanation: a figure and the words that go with it.
struct Frame {
    Figure figure;
    std::vector<Message> messages;
    /// The digit that the words promise for the next step.
    std::optional<Candidate> announced{};
    /// Its words set its circles against its squares, so a figure of the whole step needs both.
    bool marksLast = false;
};

using Frames = std::vector<Frame>;

} // namespace tokisuji

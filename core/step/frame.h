#pragma once

#include "core/step/message.h"

#include <vector>

namespace tokisuji {

/// Crosshatching: the digit in `source` keeps its like out of `blocked`, which share `along` with
/// it.
struct Ray {
    Cell source;
    House along;
    CellSet blocked;

    bool operator==(const Ray&) const = default;
};

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
struct Arrow {
    Candidate from;
    Candidate to;
    bool strong = false;

    bool operator==(const Arrow&) const = default;
};

/// What is drawn over a position. It speaks of roles, never of techniques or colours.
struct Figure {
    HouseSet focus{};
    CellSet pattern{};
    /// Groups of cells that act as one.
    std::vector<CellSet> sets{};
    /// Filled and open circles: a pattern, and what stands against it. In a chain, true and false.
    CandidateSet circled{};
    CandidateSet ringed{};
    /// Filled and open squares, for a second pattern.
    CandidateSet boxed{};
    CandidateSet framed{};
    std::vector<Arrow> arrows{};
    CandidateSet struck{};
    CandidateSet placed{};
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
};

using Frames = std::vector<Frame>;

} // namespace tokisuji

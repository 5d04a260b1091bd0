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

/// What is drawn over a position. It speaks of roles, never of techniques or colours.
struct Figure {
    HouseSet focus;
    CellSet pattern;
    CandidateSet circled;
    CandidateSet struck;
    CandidateSet placed;
    /// Placed digits that the argument leans on.
    CellSet blockers;
    std::vector<Ray> rays;
    CellSet mistakes;
    /// Cells whose true candidates must be visible, whatever the player has marked there.
    CellSet revealed;

    bool operator==(const Figure&) const = default;
};

/// One stage of an explanation: a figure and the words that go with it.
struct Frame {
    Figure figure;
    std::vector<Message> messages;
};

using Frames = std::vector<Frame>;

} // namespace tokisuji

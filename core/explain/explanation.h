#pragma once

#include "core/step/frame.h"
#include "core/techniques/tuples.h"

#include <optional>
#include <vector>

namespace tokisuji {

/// Where to look, what is there, and what follows.
Frames framesOf(const Step& step, const Position& position);

/// One way to see a step.
struct Explanation {
    /// Set when the step is a tuple turned over.
    std::optional<Tuple> counterpart;
    Frames frames;
};

/// The step as found, followed for a tuple by its other side in each house.
std::vector<Explanation> explanationsOf(const Step& step, const Position& position);

} // namespace tokisuji

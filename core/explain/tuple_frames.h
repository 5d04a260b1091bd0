#pragma once

#include "core/step/frame.h"
#include "core/techniques/tuples.h"

namespace tokisuji {

Frames tupleFrames(const Step& step, const Position& position);

/// The step seen as one of its counterpartsOf(), with only that house's removals struck out.
Frames counterpartFrames(const Tuple& counterpart, const Step& step, const Position& position);

} // namespace tokisuji

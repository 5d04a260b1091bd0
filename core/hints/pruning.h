#pragma once

#include "core/hints/proved.h"

namespace tokisuji {

/// Whether an argument that ends in this position has done its job.
using Goal = std::function<bool(const Position&)>;

/// `steps` follow one another from `start` and reach the goal. Drops those that it does not need.
Steps withoutIdleSteps(Steps steps, const Position& start, const Goal& goal, const Search& search);

} // namespace tokisuji

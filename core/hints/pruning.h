#pragma once

#include "core/hints/proved.h"

namespace tokisuji {

/// Whether an argument that ends in this position has done its job.
using Goal = std::function<bool(const Position&)>;

/// `steps` follow one another from `start` and reach the goal. Drops those that it does not need.
Steps withoutIdleSteps(const Steps& steps, const Position& start, const Goal& goal,
                       const std::stop_token& stop);

} // namespace tokisuji

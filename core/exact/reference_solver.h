#pragma once

#include "core/exact/solutions.h"

namespace tokisuji {

/// Singles and branching, written with the model's own types. It is the oracle that every kernel
/// is tested against, and the base line of the benchmarks.
/// It knows no clues.
Solutions solvePlainly(const Position& position);

} // namespace tokisuji

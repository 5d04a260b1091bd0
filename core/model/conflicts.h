#pragma once

#include "core/model/geometry.h"

namespace tokisuji {

/// The candidates that cannot be true together with this one: the rest of its cell, and its digit
/// in the cell's peers.
const CandidateSet& conflictsOf(Candidate candidate);

/// The candidates that conflict with every one of these, and so are false if any of them is true.
CandidateSet conflictsOfAll(const CandidateSet& candidates);

} // namespace tokisuji

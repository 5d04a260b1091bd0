#pragma once

#include "core/learn/attempt.h"

namespace tokisuji {

/// Judges a chain link by link, in the order in which it was entered, and its removals by proof.
Marking markOwnChain(const Attempt& attempt, Technique technique, const Position& position);

/// The chain as a proved step, if it is one whose two ends rule out each candidate picked.
std::optional<Step> stepOfOwnChain(const Attempt& attempt, Technique technique,
                                   const Position& position);

} // namespace tokisuji

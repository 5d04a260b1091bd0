#pragma once

#include "core/techniques/step_sink.h"

/// isChainOf() says which chains go by which name.
namespace tokisuji {

/// The named patterns of two or three links, every instance.
void findShortChains(Technique technique, const Position& position, StepSink& sink);

/// Chains of any length, the shortest first.
void findChains(Technique technique, const Position& position, StepSink& sink);

/// All that follows from a chain, and from its being a loop if it is one.
Step chainStep(Technique technique, Links links, const Position& position);

} // namespace tokisuji

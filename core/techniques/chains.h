#pragma once

#include "core/techniques/step_sink.h"
#include "core/techniques/survey.h"

/// isChainOf() says which chains go by which name.
namespace tokisuji {

/// The named patterns of two or three links, every instance.
void findShortChains(Technique technique, Survey& survey, StepSink& sink);

/// Chains of any length, the shortest first.
void findChains(Technique technique, Survey& survey, StepSink& sink);

/// The links that a technique's chains are made of.
LinkKinds linkKindsOf(Technique technique);

/// All that follows from a chain, and from its being a loop if it is one.
Step chainStep(Technique technique, Links links, const Position& position);

} // namespace tokisuji

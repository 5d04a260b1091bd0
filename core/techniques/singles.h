#pragma once

#include "core/techniques/step_sink.h"

namespace tokisuji {

void findFullHouses(Technique technique, const Position& position, StepSink& sink);
/// Each placement once, in the house where it is easiest to see. Boxes come first.
void findHiddenSingles(Technique technique, const Position& position, StepSink& sink);
void findNakedSingles(Technique technique, const Position& position, StepSink& sink);

} // namespace tokisuji

#pragma once

#include "core/techniques/step_sink.h"
#include "core/techniques/survey.h"

namespace tokisuji {

/// Finned, sashimi, Franken and mutant fish. They are one search, which starts from the candidate
/// to remove: if it were true, N base houses would have only N - 1 cover houses left to use.
void findFinnedFish(Technique technique, Survey& survey, StepSink& sink);

} // namespace tokisuji

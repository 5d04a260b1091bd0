#pragma once

#include "core/techniques/step_sink.h"
#include "core/techniques/survey.h"

namespace tokisuji {

/// Every candidate of a cell, or every place of a digit in a house, leads by a plain chain to the
/// same removal.
void findForcingChains(Technique technique, Survey& survey, StepSink& sink);

} // namespace tokisuji

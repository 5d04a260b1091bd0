#pragma once

#include "core/techniques/step_sink.h"
#include "core/techniques/survey.h"

namespace tokisuji {

/// Simple colours, multi-colours and 3D Medusa. See Colouring::Rule.
void findColourings(Technique technique, Survey& survey, StepSink& sink);

} // namespace tokisuji

#pragma once

#include "core/techniques/step_sink.h"

namespace tokisuji {

/// Simple colours, multi-colours and 3D Medusa. See Colouring::Rule.
void findColourings(Technique technique, const Position& position, StepSink& sink);

} // namespace tokisuji

#pragma once

#include "core/techniques/step_sink.h"

namespace tokisuji {

/// A digit whose places in one house all lie in a second leaves the rest of that second house.
/// Pointing starts from a box, claiming from a line.
void findIntersections(Technique technique, const Position& position, StepSink& sink);

} // namespace tokisuji

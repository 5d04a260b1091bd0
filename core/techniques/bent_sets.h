#pragma once

#include "core/techniques/step_sink.h"

namespace tokisuji {

/// XYZ-Wing and WXYZ-Wing: N cells with N digits, of which only one could be used twice. Without
/// that one the cells could not all be filled, so it is in at least one of them.
void findBentSets(Technique technique, const Position& position, StepSink& sink);

} // namespace tokisuji

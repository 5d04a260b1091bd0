#pragma once

#include "core/step/step.h"

namespace tokisuji {

/// Whether the step's premises form the pattern that its technique's name promises.
bool hasPromisedShape(const Step& step, const Position& position);

} // namespace tokisuji

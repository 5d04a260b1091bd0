#pragma once

#include "core/step/frame.h"
#include "core/step/step.h"

namespace tokisuji {

Frames bentSetFrames(const Step& step, const Position& position);
Frames sueDeCoqFrames(const Step& step, const Position& position);

} // namespace tokisuji

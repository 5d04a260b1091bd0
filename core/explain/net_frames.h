#pragma once

#include "core/step/frame.h"
#include "core/step/step.h"

namespace tokisuji {

/// One inference a frame.
Frames netFrames(const Step& step, const Position& position);

} // namespace tokisuji

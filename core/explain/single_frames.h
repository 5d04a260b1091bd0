#pragma once

#include "core/step/frame.h"
#include "core/step/step.h"

namespace tokisuji {

Frames fullHouseFrames(const Step& step, const Position& position);
Frames hiddenSingleFrames(const Step& step, const Position& position);
Frames nakedSingleFrames(const Step& step, const Position& position);

} // namespace tokisuji

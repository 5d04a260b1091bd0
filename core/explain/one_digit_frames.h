#pragma once

#include "core/step/frame.h"
#include "core/step/step.h"

/// Patterns in which some houses confine one digit to some others.
namespace tokisuji {

Frames intersectionFrames(const Step& step, const Position& position);
Frames fishFrames(const Step& step, const Position& position);
Frames finnedFishFrames(const Step& step, const Position& position);

} // namespace tokisuji

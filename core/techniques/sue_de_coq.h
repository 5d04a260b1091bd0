#pragma once

#include "core/techniques/step_sink.h"

namespace tokisuji {

/// Cells where a line meets a box, with more cells of the line and of the box, that have only as
/// many digits as cells when a digit is counted once for each house that it could go in.
void findSueDeCoq(Technique technique, const Position& position, StepSink& sink);

/// The digits that the pattern uses up in its line, and in its box.
DigitSet lineDigitsOf(const SueDeCoq& pattern, const Position& position);
DigitSet boxDigitsOf(const SueDeCoq& pattern, const Position& position);

} // namespace tokisuji

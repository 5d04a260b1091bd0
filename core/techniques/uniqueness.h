#pragma once

#include "core/techniques/step_sink.h"
#include "core/techniques/survey.h"

/// These hold only if the givens have exactly one solution, which the catalogue sees to.
namespace tokisuji {

/// Unique rectangles of types 1 to 6, hidden and avoidable rectangles. A corner may already have
/// lost one of the two digits.
void findRectangles(Technique technique, Survey& survey, StepSink& sink);
void findBug(Technique technique, const Position& position, StepSink& sink);

} // namespace tokisuji

#pragma once

#include "core/techniques/step_sink.h"
#include "core/techniques/survey.h"

namespace tokisuji {

/// Two almost locked sets with a digit that only one of them can hold, or with two such digits.
void findAlsXz(Technique technique, Survey& survey, StepSink& sink);

/// A cell each of whose digits locks a set, where all of those sets share another digit.
void findDeathBlossoms(Technique technique, Survey& survey, StepSink& sink);

} // namespace tokisuji

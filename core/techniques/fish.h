#pragma once

#include "core/techniques/step_sink.h"
#include "core/techniques/survey.h"

namespace tokisuji {

/// The crossing lines in which `digit` fits inside `base`, which is all rows or all columns.
HouseSet coverOf(const Position& position, Digit digit, HouseSet base);

/// X-Wing, Swordfish or Jellyfish: N parallel lines that confine a digit to N crossing lines.
void findFish(Technique technique, Survey& survey, StepSink& sink);

} // namespace tokisuji

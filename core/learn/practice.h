#pragma once

#include "core/learn/attempt.h"

namespace tokisuji {

/// Accepts any instance of the technique in the position, and says what is wrong with all else.
Marking mark(const Attempt& attempt, Technique technique, const Position& position);

/// Some attempt at a technique of the classic grid would be right.
bool hasAnswer(Technique technique, const Position& position);

/// The proved step that is nearest to a right attempt.
Step stepBehind(const Attempt& attempt, Technique technique, const Position& position);

} // namespace tokisuji

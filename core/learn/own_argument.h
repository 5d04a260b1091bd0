#pragma once

#include "core/learn/attempt.h"

namespace tokisuji {

/// Its instances cannot be listed, since a finder reports only the shortest for each conclusion.
bool isOpenEnded(Technique technique);

/// Judges an attempt at such a technique by proof: the premises that the technique may use, within
/// the cells picked, must rule out each candidate picked.
Marking markOwnArgument(const Attempt& attempt, Technique technique, const Position& position);

} // namespace tokisuji

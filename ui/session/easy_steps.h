#pragma once

#include "ui/session/tutor.h"

/// Making the easy steps for the player, which counts as help.
namespace tokisuji {

void fillSingles(Tutor& tutor);
/// Makes every step that the techniques up to `level` find.
void skipUpTo(Tutor& tutor, Level level);

} // namespace tokisuji

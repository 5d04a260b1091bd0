#pragma once

#include "ui/session/card.h"
#include "ui/session/player.h"

namespace tokisuji {

/// What the panel beside the game's board says now.
Card cardOf(const Player& player);

} // namespace tokisuji

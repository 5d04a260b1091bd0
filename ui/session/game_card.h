#pragma once

#include "ui/session/card.h"
#include "ui/session/player.h"

namespace tokisuji {

QString levelLabelOf(const Game& game);

/// What the panel beside the game's board says now.
Card cardOf(const Player& player);

} // namespace tokisuji

#pragma once

#include "core/generate/workshop.h"
#include "ui/window/game_switcher.h"

namespace tokisuji {

/// Asks for an order, starting from `task`, and plays what comes of it. Several puzzles become a
/// collection. `task` is left as the player set it.
void playToOrder(Workshop::Task& task, Player& player, GameSwitcher& switcher, QWidget& window);

} // namespace tokisuji

#pragma once

#include "ui/session/card.h"
#include "ui/session/game_session.h"

/// The welcome, and the small guided puzzle that it offers.
namespace tokisuji {

Card welcomeCard(const Theme& theme);

bool isGuided(const GameSession& session);
/// Of a guided game that is not solved.
Card guideCard(const Game& game, const Theme& theme);
Figure guideFigure(const Game& game);
/// The one that the guide asks for, while it still does.
std::optional<Cell> guidedCell(const Game& game);

} // namespace tokisuji

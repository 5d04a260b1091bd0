#pragma once

#include "ui/session/card.h"
#include "ui/session/game_session.h"

namespace tokisuji {

/// How the game went, and what can come next.
Card solvedCard(const GameSession& session, const Library& library, const Settings& settings);

} // namespace tokisuji

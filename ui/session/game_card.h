#pragma once

#include "ui/session/card.h"
#include "ui/session/editor.h"

namespace tokisuji {

/// What the panel says of an unsolved game while the tutor has nothing open.
Card gameCard(const GameSession& session, const Editor& editor, const Settings& settings);

} // namespace tokisuji

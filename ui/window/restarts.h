#pragma once

#include "ui/window/game_switcher.h"

namespace tokisuji {

/// The two ways to begin the game in hand again.
class Restarts {
    Q_DECLARE_TR_FUNCTIONS(Restarts)

public:
    Restarts(GameSwitcher& switcher, GameSession& session, const Settings& settings,
             QWidget& window)
        : switcher_(switcher), session_(session), settings_(settings), window_(window)
    {
    }

    /// Offers a fresh attempt, or to clear the board.
    void restart();

private:
    void attemptAfresh();

    GameSwitcher& switcher_;
    GameSession& session_;
    const Settings& settings_;
    QWidget& window_;
};

} // namespace tokisuji

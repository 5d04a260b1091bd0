#pragma once

#include "ui/session/game_session.h"
#include "ui/widgets/banner.h"

namespace tokisuji {

/// Puts another game in hand. Every way to one ends here, so that none is lost unasked.
class GameSwitcher {
    Q_DECLARE_TR_FUNCTIONS(GameSwitcher)

public:
    GameSwitcher(GameSession& session, Banner& banner, QWidget& window)
        : session_(session), banner_(banner), window_(window)
    {
    }

    /// False if the player keeps the game in hand.
    bool start(SavedGame saved, const Origin& origin);
    /// The same. Throws LibraryError, and then the game in hand stays.
    bool resume(GameId id);
    /// Asks first if leaving the game would lose it, because it could not be saved.
    bool mayLeaveGame();

private:
    /// Says so if the game in hand has several solutions.
    void announceGame();

    GameSession& session_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

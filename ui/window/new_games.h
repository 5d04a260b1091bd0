#pragma once

#include "ui/window/game_switcher.h"

namespace tokisuji {

/// Generates a puzzle and starts it.
class NewGames {
public:
    NewGames(GameSwitcher& switcher, const Library& library, Settings& settings, Banner& banner,
             QWidget& window)
        : switcher_(switcher), library_(library), settings_(settings), banner_(banner),
          window_(window)
    {
    }

    /// Of the level and the kind last chosen.
    void newGame() { newGame(settings_.get().level); }
    /// Of the kind last chosen.
    void newGame(Level level);
    void newGame(Level level, const GridKind& kind);
    /// Asks for the size, the kind and the level.
    void chooseNewGame();
    /// Goes on with today's if it has been begun.
    void playDaily();
    /// Goes on with the chapter's puzzle if one is unfinished, and else starts this one.
    void playChapter(const Chapter& chapter, const Grid& givens);

private:
    GameSwitcher& switcher_;
    const Library& library_;
    Settings& settings_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

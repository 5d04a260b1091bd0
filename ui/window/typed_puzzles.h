#pragma once

#include "ui/session/draft.h"
#include "ui/window/game_switcher.h"

namespace tokisuji {

/// Has the player type in a puzzle, and keeps what was typed until it is played.
class TypedPuzzles {
public:
    TypedPuzzles(GameSwitcher& switcher, const Settings& settings, QWidget& window)
        : switcher_(switcher), settings_(settings), window_(window)
    {
    }

    void typeIn();
    /// Makes a puzzle without a solution the draft. False if the player's own typing is in the way.
    bool keepForCorrection(const Grid& givens);

private:
    GameSwitcher& switcher_;
    const Settings& settings_;
    QWidget& window_;
    /// What was typed in and not played, so that closing the dialog loses nothing.
    Draft draft_;
    /// The last puzzle without a solution that became the draft. The next may replace it.
    Draft refused_;
};

} // namespace tokisuji

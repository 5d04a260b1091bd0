#pragma once

#include "ui/session/open_hint.h"

namespace tokisuji {

/// The walkthrough or the answer whose position the board shows in place of the game's; else null.
inline const Tour* tourApart(const Tutor& tutor)
{
    return tutor.showing<OpenHint>() != nullptr ? nullptr : tutor.tour();
}

/// The digits and facts of the board that is shown.
inline PuzzleState stateShown(const Tutor& tutor, const Game& game)
{
    const Tour* tour = tourApart(tutor);
    return tour != nullptr ? stateBehind(tour->position()) : game.sheet().state();
}

} // namespace tokisuji

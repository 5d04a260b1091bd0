#include "ui/window/restarts.h"

#include "ui/dialogs/prompts.h"

namespace tokisuji {

void Restarts::restart()
{
    // Clearing a solved board would put the game back among the unfinished.
    const Pick pick =
        session_.isSolved()
            ? Pick::First
            : offer(&window_,
                    tr("A fresh attempt starts with the clock and the count of help at zero, and "
                       "this one stays in the library. Clearing the board keeps both counts, and "
                       "can be undone."),
                    tr("&Fresh attempt"), tr("C&lear the board"));
    if (pick == Pick::First) {
        attemptAfresh();
    } else if (pick == Pick::Second) {
        session_.play(Restart{settings_.get().automaticMarks});
    }
}

void Restarts::attemptAfresh()
{
    const Game& earlier = session_.game();
    std::optional<Game> game =
        Game::recalling(earlier.puzzle(), {}, earlier.solution(), earlier.hasSeveralSolutions());
    if (!game) {
        return;
    }
    if (const std::optional<Level> level = earlier.level()) {
        game->setLevel(*level);
    }
    switcher_.start({std::move(*game)}, Origin(session_.origin()));
}

} // namespace tokisuji

#include "ui/window/game_switcher.h"

#include "core/play/puzzle_solutions.h"
#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/prompts.h"
#include "ui/text/lists.h"
#include "ui/text/verdicts.h"

namespace tokisuji {

bool GameSwitcher::start(SavedGame saved, const Origin& origin)
{
    if (!mayLeaveGame()) {
        return false;
    }
    banner_.dismiss();
    session_.start(std::move(saved), origin);
    announceGame();
    return true;
}

void GameSwitcher::announceGame()
{
    if (const Game& game = session_.game(); game.hasSeveralSolutions()) {
        const std::optional<QString> why = awaitSolver<QString>(
            window_, game.rules().isClassic(), [start = game.start()](const std::stop_token& stop) {
                return whyImproper(start, solutionsOf(start, stop));
            });
        banner_.tell(joinSentences({why.value_or(QString()), playableNotice()}).trimmed(),
                     Banner::Tone::Problem);
    }
}

bool GameSwitcher::resume(GameId id)
{
    if (id != session_.id() && !mayLeaveGame()) {
        return false;
    }
    session_.resume(id);
    banner_.dismiss();
    announceGame();
    return true;
}

bool GameSwitcher::mayLeaveGame()
{
    session_.save();
    return !session_.hasUnsavedMoves() || session_.isSolved() ||
           confirm(&window_,
                   tr("This game could not be saved in the library. To keep it, cancel and choose "
                      "Game > Save as."),
                   tr("Leave it anyway"));
}

} // namespace tokisuji

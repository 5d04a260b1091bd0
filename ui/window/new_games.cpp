#include "core/generate/generator.h"
#include "ui/dialogs/progress.h"
#include "ui/window/game_switcher.h"

namespace tokisuji {

void GameSwitcher::newGame(Level level)
{
    std::optional<Grid> puzzle;
    const auto make = [&](const Job& job) {
        puzzle =
            generate({.level = level}, Random(freshSeed()), [&] { return job.cancelled.load(); });
    };
    if (!runWithProgress(&window_, tr("Making a puzzle…"), 0, make) || !puzzle) {
        return;
    }
    Game game = Game::of(*puzzle);
    game.setLevel(level);
    if (start({std::move(game)}, Generated{})) {
        player_.settings.change([level](Preferences& preferences) { preferences.level = level; });
    }
}

void GameSwitcher::playDaily()
{
    guarded([this] {
        const QDate today = QDate::currentDate();
        const auto date = std::chrono::year(today.year()) / today.month() / today.day();
        Grid puzzle;
        if (const std::optional<GameId> id = player_.library.games().find(Daily{today})) {
            resume(*id);
        } else if (runWithProgress(&window_, tr("Making a puzzle…"), 0,
                                   [&](Job&) { puzzle = dailyPuzzle(date); })) {
            start({Game::of(puzzle)}, Daily{today});
        }
    });
}

} // namespace tokisuji

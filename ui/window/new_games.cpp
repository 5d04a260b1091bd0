#include "core/generate/generator.h"
#include "ui/window/game_switcher.h"

namespace tokisuji {

void GameSwitcher::newGame(Level level)
{
    Game game = Game::of(generate(level, Random(freshSeed())));
    game.setLevel(level);
    if (start({std::move(game)}, Generated{})) {
        player_.settings.change([level](Preferences& preferences) { preferences.level = level; });
    }
}

void GameSwitcher::playDaily()
{
    guarded([this] {
        const QDate today = QDate::currentDate();
        if (const std::optional<GameId> id = player_.library.games().find(Daily{today})) {
            resume(*id);
        } else {
            const auto date = std::chrono::year(today.year()) / today.month() / today.day();
            start({Game::of(dailyPuzzle(date))}, Daily{today});
        }
    });
}

} // namespace tokisuji

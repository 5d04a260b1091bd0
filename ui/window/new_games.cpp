#include "ui/window/new_games.h"

#include "core/formats/qt_notation.h"
#include "core/generate/generator.h"
#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/new_game_dialog.h"
#include "ui/window/complaints.h"

namespace tokisuji {

void NewGames::newGame(Level level)
{
    const GridKind kind = settings_.get().kind;
    newGame(std::clamp(level, easiestLevelOf(kind), hardestLevelOf(kind)), kind);
}

void NewGames::chooseNewGame()
{
    NewGameDialog dialog(settings_.get().level, settings_.get().kind, settings_.theme(), &window_);
    if (dialog.exec() == QDialog::Accepted) {
        newGame(dialog.level(), dialog.kind());
    }
}

void NewGames::newGame(Level level, const GridKind& kind)
{
    // The settings file can hold a kind that no dialog would have taken.
    const std::optional<QString> refusal =
        awaitRefusal(window_, Order{.level = level}.forKind(kind));
    if (refusal != QString()) {
        banner_.tell(refusal.value_or(QString()), Banner::Tone::Problem);
        return;
    }
    const std::optional<Grid> puzzle =
        awaitPuzzle(window_, [level, kind, seed = freshSeed()](const std::stop_token& stop) {
            return generate(level, Random(seed), stop, kind);
        });
    std::optional<Game> game = puzzle ? awaitGame(window_, *puzzle) : std::nullopt;
    if (!game) {
        return;
    }
    game->setLevel(level);
    if (switcher_.start({std::move(*game)}, Generated{})) {
        settings_.change([&](Preferences& preferences) {
            preferences.level = level;
            preferences.kind = kind;
        });
    }
}

void NewGames::playChapter(const Chapter& chapter, const Grid& givens)
{
    guarded(banner_, [&] {
        const InCourse place{fromAscii(chapter.id())};
        if (const std::optional<GameId> id = library_.games().find(place)) {
            switcher_.resume(*id);
        } else if (std::optional<Game> game = awaitGame(window_, givens)) {
            switcher_.start({std::move(*game)}, place);
        }
    });
}

void NewGames::playDaily()
{
    guarded(banner_, [this] {
        const QDate today = QDate::currentDate();
        if (const std::optional<GameId> id = library_.games().find(Daily{today})) {
            switcher_.resume(*id);
            return;
        }
        const auto date = std::chrono::year(today.year()) / today.month() / today.day();
        if (const std::optional<Grid> puzzle = awaitPuzzle(
                window_, [date](const std::stop_token&) { return dailyPuzzle(date); })) {
            switcher_.start({Game::of(*puzzle)}, Daily{today});
        }
    });
}

} // namespace tokisuji

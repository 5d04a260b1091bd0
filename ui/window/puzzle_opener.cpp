#include "ui/window/puzzle_opener.h"

#include "core/formats/library_line.h"
#include "core/play/puzzle_solutions.h"
#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/prompts.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/text/verdicts.h"
#include "ui/window/complaints.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// A position that is neither the bare puzzle, nor where the game began or stands, is another game.
bool isAttemptAt(const Game& game, const PuzzleState& state)
{
    const QString line = libraryLine(state);
    const bool isBegun = !std::ranges::all_of(game.history().moves, [](const Move& move) {
        return std::holds_alternative<FillMarks>(move);
    });
    return isBegun && (line == libraryLine(game.puzzle()) || line == libraryLine(game.start()) ||
                       line == libraryLine(game.sheet().state()));
}

/// A record that holds a game of its own is opened as it is.
std::optional<GameSummary> unfinishedGameOf(const Record& record, const GameStore& games)
{
    if (record.progress) {
        return std::nullopt;
    }
    const auto& state = std::get<PuzzleState>(record.reading);
    try {
        for (const GameId id : games.unfinishedWith(state.givens)) {
            if (isAttemptAt(games.read(id).game, state)) {
                return games.summary(id);
            }
        }
    } catch (const LibraryError& error) {
        qInfo("No earlier game is offered: %s", error.what());
    }
    return std::nullopt;
}

} // namespace

bool PuzzleOpener::open(const Record& record, const QString& name, bool isFromFile)
{
    session_.save();
    const std::optional<GameSummary> earlier = unfinishedGameOf(record, library_.games());
    Pick pick = earlier ? Pick::First : Pick::Second;
    if (earlier && !isFromFile) {
        pick = offer(&window_,
                     tr("You have an unfinished game of this puzzle, with %1 on the clock. It "
                        "stays in the library if you start anew.")
                         .arg(clockText(earlier->elapsed)),
                     tr("&Resume it"), tr("Start a&new"));
    }
    if (pick == Pick::Neither) {
        return false;
    }
    try {
        if (earlier && pick == Pick::First) {
            return switcher_.resume(earlier->id);
        }
    } catch (const LibraryError& error) {
        // A file must still open while another window has its game.
        if (!isFromFile || error.kind() != LibraryError::Kind::InUse) {
            throw;
        }
    }
    return start(record, tr("%1, line %2").arg(name, QString::number(record.line)));
}

bool PuzzleOpener::start(const Record& record, const QString& where)
{
    const Progress progress = record.asGame();
    using Outcome = std::variant<SavedGame, QString>;
    std::optional<Outcome> outcome = awaitSolver<Outcome>(
        window_, progress.start.rules().isClassic(),
        [progress](const std::stop_token& stop) -> Outcome {
            if (std::optional<Game> game =
                    Game::startingFrom(progress.start, progress.history, stop)) {
                return SavedGame::of(std::move(*game), progress);
            }
            return whyImproper(progress.start, solutionsOf(progress.start, stop));
        });
    if (!outcome) {
        return false;
    }
    if (auto* saved = std::get_if<SavedGame>(&*outcome)) {
        return switcher_.start(std::move(*saved), Imported{});
    }
    QStringList sentences{std::get<QString>(*outcome)};
    if (typed_.keepForCorrection(progress.start.givens)) {
        sentences << tr("You can correct it under Game > Type in a puzzle.");
    }
    complain(banner_, where, joinSentences(sentences));
    return false;
}

} // namespace tokisuji

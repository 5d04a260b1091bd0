#include "ui/window/game_switcher.h"

#include "core/formats/library_line.h"
#include "core/formats/puzzle_reader.h"
#include "ui/dialogs/progress.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/type_in_dialog.h"
#include "ui/text/lists.h"
#include "ui/text/verdicts.h"

#include <QFileDialog>

namespace tokisuji {
namespace {

struct Harvest {
    /// Library lines.
    QStringList puzzles;
    std::optional<Record> firstPuzzle;
    std::optional<Record> firstFault;
    qint64 faults = 0;
};

void harvestPuzzles(QIODevice& device, Harvest& harvest, const Job& job)
{
    PuzzleReader reader(device);
    for (auto record = reader.next(); record && !job.cancelled; record = reader.next()) {
        const auto* state = std::get_if<PuzzleState>(&record->reading);
        if (state != nullptr) {
            harvest.puzzles << libraryLine(*state);
        } else {
            ++harvest.faults;
        }
        if (auto& first = state != nullptr ? harvest.firstPuzzle : harvest.firstFault; !first) {
            first = record;
        }
    }
}

QString shortNameOf(const Source& source)
{
    return source.name.isEmpty() ? GameSwitcher::tr("Pasted text")
                                 : QFileInfo(source.name).fileName();
}

} // namespace

GameSwitcher::GameSwitcher(Player& player, Banner& banner, QWidget& window)
    : player_(player), banner_(banner), window_(window)
{
}

void GameSwitcher::playNextInCollection()
{
    if (const std::optional<InCollection> next = player_.nextInCollection()) {
        guarded([&] { play(*next); });
    }
}

void GameSwitcher::typeIn()
{
    TypeInDialog dialog(draft_, player_.theme(), &window_);
    const bool started =
        dialog.exec() == QDialog::Accepted && start({Game::of(dialog.givens())}, Imported{});
    draft_ = started ? Grid{} : dialog.givens();
}

void GameSwitcher::browseLibrary(LibraryDialog::Page page)
{
    player_.session.save();
    LibraryDialog dialog(player_, page, &window_);
    dialog.exec();
    guarded([&] {
        const LibraryDialog::Choice& choice = dialog.choice();
        if (const auto* id = std::get_if<GameId>(&choice)) {
            resume(*id);
        } else if (const auto* place = std::get_if<InCollection>(&choice)) {
            play(*place);
        } else if (std::holds_alternative<LibraryDialog::WantsImport>(choice)) {
            chooseFile();
        }
    });
}

void GameSwitcher::chooseFile()
{
    const QString folder = QFileInfo(player_.preferences().recentFiles.value(0)).path();
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Open a puzzle, game or collection"), folder);
    if (!path.isEmpty()) {
        open(Source::file(path));
    }
}

void GameSwitcher::open(const Source& source)
{
    if (!source.device) {
        complain(source.name, source.error);
        return;
    }
    guarded([&] {
        const bool savedGame = source.name.endsWith(".tokisuji") || isGameFile(*source.device);
        if ((savedGame ? openGameFile(source) : openPuzzles(source)) && !source.name.isEmpty()) {
            player_.settings.change([&](Preferences& preferences) {
                preferences.addRecentFile(QFileInfo(source.name).absoluteFilePath());
            });
        }
    });
}

bool GameSwitcher::openGameFile(const Source& source)
{
    GameReading reading = readGameFile(*source.device);
    if (const auto* fault = std::get_if<Fault>(&reading)) {
        complain(shortNameOf(source), fault->cause);
        return false;
    }
    return start(std::get<SavedGame>(std::move(reading)), Imported{});
}

bool GameSwitcher::openPuzzles(const Source& source)
{
    Harvest harvest;
    if (!runWithProgress(&window_, tr("Reading puzzles…"), 0,
                         [&](const Job& job) { harvestPuzzles(*source.device, harvest, job); })) {
        return false;
    }
    const QString name = shortNameOf(source);
    const auto lineOf = [&](const Record& record) {
        return tr("%1, line %2").arg(name, QString::number(record.line));
    };
    bool started = false;
    if (harvest.puzzles.size() > 1) {
        started = play({player_.library.collections().add(name, harvest.puzzles), 0});
    } else if (const std::optional<Record>& only = harvest.firstPuzzle) {
        started = start(std::get<PuzzleState>(only->reading), Imported{}, lineOf(*only));
    }

    QStringList report;
    if (harvest.puzzles.size() > 1) {
        report << tr("%1 puzzles are in the library as the collection “%2”.")
                      .arg(QLocale().toString(harvest.puzzles.size()), name);
    }
    if (const std::optional<Record>& fault = harvest.firstFault) {
        report << tr("%1: %2").arg(lineOf(*fault), std::get<Fault>(fault->reading).cause);
    }
    if (harvest.faults > 1) {
        report << tr("In all, %1 entries could not be read.").arg(harvest.faults);
    }
    // Opening the puzzle may have had something to say too.
    const QString earlier = harvest.firstPuzzle ? banner_.text() : QString();
    if (!earlier.isEmpty()) {
        report << earlier;
    }
    banner_.tell(joinSentences(report), harvest.faults == 0 && earlier.isEmpty()
                                            ? Banner::Tone::Note
                                            : Banner::Tone::Problem);
    return started;
}

/// Goes on to the first puzzle from `place` that has one solution.
bool GameSwitcher::play(InCollection place)
{
    QString skipped;
    for (; const std::optional<PuzzleState> state = player_.library.collections().puzzle(place);
         ++place.index) {
        const std::optional<GameId> id = player_.library.games().find(place);
        if (id || solve(state->givens).verdict() == Verdict::One) {
            const bool started = id ? resume(*id) : start(*state, place, {});
            banner_.tell(skipped, Banner::Tone::Problem);
            return started;
        }
        if (skipped.isEmpty()) {
            skipped = tr("%1: %2").arg(tr("No. %1 was skipped").arg(place.index + 1),
                                       whyImproper(state->givens, solve(state->givens)));
        }
    }
    banner_.tell(skipped, Banner::Tone::Problem);
    return false;
}

bool GameSwitcher::start(const PuzzleState& state, const Origin& origin, const QString& where)
{
    std::optional<Game> game = Game::startingFrom(state);
    if (!game) {
        complain(where, whyImproper(state.givens, solve(state.givens)));
        return false;
    }
    return start({std::move(*game)}, origin);
}

bool GameSwitcher::start(SavedGame saved, const Origin& origin)
{
    if (!mayLeaveGame()) {
        return false;
    }
    banner_.dismiss();
    player_.session.start(std::move(saved), origin);
    return true;
}

bool GameSwitcher::resume(GameId id)
{
    if (id != player_.session.id() && !mayLeaveGame()) {
        return false;
    }
    player_.session.resume(id);
    banner_.dismiss();
    return true;
}

bool GameSwitcher::mayLeaveGame()
{
    GameSession& session = player_.session;
    session.save();
    return session.storageProblem().isEmpty() || session.game().history().moves.empty() ||
           session.isSolved() ||
           confirm(&window_,
                   tr("This game could not be saved in the library. To keep it, cancel and choose "
                      "Game > Save as."),
                   tr("Leave it anyway"));
}

void GameSwitcher::guarded(const std::function<void()>& work)
{
    try {
        work();
    } catch (const LibraryError& error) {
        banner_.tell(error.cause(), Banner::Tone::Problem);
    }
}

void GameSwitcher::complain(const QString& where, const QString& cause)
{
    banner_.tell(tr("%1: %2").arg(where, cause), Banner::Tone::Problem);
}

} // namespace tokisuji

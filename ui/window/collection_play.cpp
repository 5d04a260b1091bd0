#include "ui/window/collection_play.h"

#include "core/play/puzzle_solutions.h"
#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/sliced_progress.h"
#include "ui/text/lists.h"
#include "ui/text/verdicts.h"
#include "ui/window/complaints.h"

namespace tokisuji {
namespace {

std::variant<Game, QString> gameOrWhyNot(const PuzzleState& state, bool explains,
                                         const std::stop_token& stop)
{
    if (std::optional<Game> found = Game::startingFrom(state, {}, stop)) {
        return std::move(*found);
    }
    return explains ? whyImproper(state, solutionsOf(state, stop)) : QString();
}

} // namespace

std::optional<InCollection> CollectionPlay::neighbour(Shelf::Way way) const
{
    const auto* place = std::get_if<InCollection>(&session_.origin());
    try {
        return place != nullptr ? shelf_.neighbourOf(*place, way) : std::nullopt;
    } catch (const LibraryError&) {
        return std::nullopt;
    }
}

void CollectionPlay::playNeighbour(Shelf::Way way)
{
    if (const std::optional<InCollection> place = neighbour(way)) {
        guarded(banner_, [&] { play(*place, way); });
    } else {
        banner_.tell(tr("There are no more puzzles in this order."), Banner::Tone::Note);
    }
}

bool CollectionPlay::play(InCollection place, Shelf::Way way)
{
    const int size = library_.collections().size(place.collection);
    SlicedProgress progress(&window_, tr("Looking for a puzzle that has a solution…"));
    QStringList report;
    std::optional<Game> game;
    int skipped = 0;
    for (std::optional<InCollection> next = place; next; next = shelf_.neighbourOf(place, way)) {
        place = *next;
        const std::optional<PuzzleState> state = library_.collections().puzzle(place);
        if (!state) {
            break;
        }
        const auto tried = awaitSolver<std::variant<Game, QString>>(
            window_, state->rules().isClassic(),
            std::bind_front(gameOrWhyNot, *state, report.isEmpty()));
        if (!tried) {
            return false;
        }
        if (const auto* found = std::get_if<Game>(&*tried)) {
            game = *found;
        }
        if (game || !progress.report(skipped, size)) {
            break;
        }
        ++skipped;
        if (report.isEmpty()) {
            report << complaint(tr("No. %1 was skipped").arg(place.index + 1),
                                std::get<QString>(*tried));
        }
    }
    progress.reset();
    if (skipped > 1) {
        report << tr("In all, %1 puzzles with no solution were skipped.")
                      .arg(QLocale().toString(skipped));
    }
    bool started = false;
    if (game) {
        const std::optional<GameId> id = library_.games().find(place);
        started = id ? switcher_.resume(*id) : switcher_.start({std::move(*game)}, place);
    }
    if (!report.isEmpty() || !game) {
        banner_.tell(joinSentences(report << (started ? banner_.text() : QString())).trimmed(),
                     Banner::Tone::Problem);
    }
    return started;
}

} // namespace tokisuji

#include "ui/window/ordered_games.h"

#include "core/formats/library_line.h"
#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/order_dialog.h"
#include "ui/dialogs/progress.h"
#include "ui/dialogs/prompts.h"
#include "ui/text/orders.h"
#include "ui/window/complaints.h"

#include <QDateTime>
#include <QThread>

namespace tokisuji {
namespace {

/// Those that were finished, even if the time ran out or the player cancelled.
std::vector<Grid> makeToOrder(const Workshop::Task& task, QWidget& window)
{
    std::vector<Grid> puzzles;
    Workshop::Ending ending{};
    // A bar for one puzzle would stand still, so it then shows only that the search goes on.
    const int total = task.count > 1 ? task.count : 0;
    runWithProgress(&window, OrderDialog::tr("Making puzzles…"), total, [&](Job& job) {
        ending = Workshop(freshSeed(), QThread::idealThreadCount())
                     .fill(task, {[&](const Grid& puzzle) { puzzles.push_back(puzzle); },
                                  [&](int made) { return job.report(made, total); }});
    });
    if (ending == Workshop::Ending::OutOfTime) {
        showProblem(&window, OrderDialog::tr("Time ran out with %1 of %2 puzzles made. A looser "
                                             "order or a longer time limit may find the rest.")
                                 .arg(puzzles.size())
                                 .arg(task.count));
    }
    return puzzles;
}

CollectionId keepOrdered(const std::vector<Grid>& puzzles, const Order& order,
                         const Library& library)
{
    QStringList lines;
    for (const Grid& puzzle : puzzles) {
        lines << libraryLine(PuzzleState(puzzle));
    }
    const QString heading = headingOf(order);
    return library.collections().add(
        OrderDialog::tr("%1, made %2")
            .arg(heading.isEmpty() ? OrderDialog::tr("Puzzles to order") : heading,
                 QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm")),
        lines);
}

} // namespace

void OrderedGames::play()
{
    std::vector<Grid> puzzles;
    while (puzzles.empty()) {
        OrderDialog dialog(task_, OrderDialog::tr("&Make and play"), settings_.theme(), &window_);
        const bool accepted = dialog.exec() == QDialog::Accepted;
        task_ = dialog.task();
        if (!accepted) {
            return;
        }
        puzzles = makeToOrder(task_, window_);
    }
    if (puzzles.size() == 1) {
        if (std::optional<Game> game = awaitGame(window_, puzzles.front())) {
            switcher_.start({std::move(*game)}, Generated{});
        }
    } else {
        guarded(banner_,
                [&] { collections_.play({keepOrdered(puzzles, task_.order, library_), 0}); });
    }
}

} // namespace tokisuji

#include "app/cli/batch.h"
#include "core/generate/generator.h"
#include "core/model/notation.h"

#include <QDeadlineTimer>
#include <QThreadPool>
#include <QtConcurrentMap>

#include <atomic>
#include <chrono>
#include <limits>
#include <numeric>

namespace tokisuji {
namespace {

/// How long one puzzle is searched for when the run has no time limit.
constexpr std::chrono::seconds patience{60};

Order orderFrom(const Arguments& arguments)
{
    std::vector<std::pair<QString, Level>> levels;
    levels.reserve(allLevels.size());
    for (const Level level : allLevels) {
        levels.emplace_back(fromAscii(idOf(level)), level);
    }
    Order order{.level = arguments.choice("level", levels),
                .without = arguments.techniques("without")};
    order.symmetry = arguments
                         .choice<Symmetry>("symmetry", {{"rotate180", Symmetry::Rotate180},
                                                        {"rotate90", Symmetry::Rotate90},
                                                        {"mirror", Symmetry::Mirror},
                                                        {"diagonal", Symmetry::Diagonal},
                                                        {"none", Symmetry::None}})
                         .value_or(order.symmetry);
    const TechniqueSet required = arguments.techniques("technique");
    if (required.size() > 1) {
        throw UsageError(Cli::tr("--technique takes one technique here."));
    }
    if (!required.empty()) {
        order.required = *required.begin();
    }
    if (!isConsistent(order)) {
        throw UsageError(Cli::tr("No puzzle can meet this order: --level, --technique and "
                                 "--without contradict each other."));
    }
    return order;
}

std::optional<QDeadlineTimer> deadlineFrom(const Arguments& arguments)
{
    if (!arguments.has("time-limit")) {
        return std::nullopt;
    }
    constexpr double longest = 1e9;
    const double seconds = arguments.text("time-limit").toDouble();
    if (std::isnan(seconds) || seconds <= 0 || seconds > longest) {
        throw UsageError(Cli::tr("--time-limit takes a number of seconds above 0, not “%1”.")
                             .arg(arguments.text("time-limit")));
    }
    return QDeadlineTimer(qRound64(seconds * 1000));
}

void runGenerate(const Arguments& arguments, Console& console)
{
    const Order order = orderFrom(arguments);
    const auto count = static_cast<qint64>(
        arguments.number("count", 1, std::numeric_limits<int>::max()).value_or(1));
    const Seed seed =
        arguments.number("seed", 0, std::numeric_limits<Seed>::max()).value_or(freshSeed());
    const std::optional<QDeadlineTimer> runDeadline = deadlineFrom(arguments);

    std::atomic<bool> gaveUp = false;
    // Each puzzle has its own random stream, so the threads do not affect the result.
    const auto make = [&](qint64 index) {
        const QDeadlineTimer deadline = runDeadline.value_or(QDeadlineTimer(patience));
        const std::optional<Grid> puzzle = generate(order, Random(seed, index), [&] {
            if (deadline.hasExpired()) {
                gaveUp = true;
            }
            return gaveUp.load();
        });
        return puzzle ? fromAscii(notation(*puzzle)) : QString();
    };
    QThreadPool pool;
    pool.setMaxThreadCount(arguments.jobs());
    qint64 made = 0;
    while (made < count && !gaveUp && !console.isBroken()) {
        QList<qint64> indices(std::min(count - made, qint64{64} * pool.maxThreadCount()));
        std::iota(indices.begin(), indices.end(), made);
        const QFuture<QString> puzzles = QtConcurrent::mapped(&pool, indices, make);
        for (int i = 0; i < indices.size(); ++i) {
            if (const QString puzzle = puzzles.resultAt(i); !puzzle.isEmpty()) {
                console.print(arguments.json() ? jsonLine({{"puzzle", puzzle}}) : puzzle);
                console.showProgress(++made);
            }
        }
    }
    if (gaveUp) {
        console.fail(Cli::tr("Time ran out with %1 of %2 puzzles made. A longer --time-limit may "
                             "find the rest.")
                         .arg(made)
                         .arg(count));
    }
}

} // namespace

Command generateCommand()
{
    return {
        "generate",
        Cli::tr("Make puzzles with one solution, one a line."),
        Command::Input::None,
        {{"count", Cli::tr("How many puzzles (default: 1)."), "N"},
         {"seed", Cli::tr("The same seed gives the same puzzles."), "N"},
         {"level", Cli::tr("beginner, easy, medium, hard, expert, master or extreme."), "LEVEL"},
         {"technique", Cli::tr("A technique that each puzzle requires."), "ID"},
         {"without", Cli::tr("Techniques that no puzzle may need."), "ID,..."},
         {"symmetry", Cli::tr("rotate180 (default), rotate90, mirror, diagonal or none."), "KIND"},
         {"time-limit", Cli::tr("Stop after this long (default: a minute for any one puzzle)."),
          "SECONDS"},
         jsonOption(),
         jobsOption()},
        runGenerate};
}

} // namespace tokisuji

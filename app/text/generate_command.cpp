#include "app/cli/batch.h"
#include "app/cli/interruption.h"
#include "app/cli/kind_options.h"
#include "app/text/commands.h"
#include "core/generate/workshop.h"
#include "core/import/pattern_reader.h"
#include "ui/text/orders.h"

#include <QRegularExpression>

#include <cerrno>
#include <cstdio>
#include <limits>

namespace tokisuji {
namespace {

GivensRange givensFrom(const Arguments& arguments, const GridKind& kind)
{
    const GivensRange widest = GivensRange::widestFor(kind);
    if (!arguments.has("givens")) {
        return widest;
    }
    const auto match =
        QRegularExpression(R"(^(\d{1,3})(-(\d{1,3}))?$)").match(arguments.text("givens"));
    const GivensRange range{match.captured(1).toInt(),
                            match.captured(match.lastCapturedIndex()).toInt()};
    if (!widest.contains(range.least) ||
        !GivensRange{range.least, widest.most}.contains(range.most)) {
        throw UsageError(Cli::tr("--givens takes a number or a range within %1-%2, not “%3”.")
                             .arg(widest.least)
                             .arg(widest.most)
                             .arg(arguments.text("givens")));
    }
    return range;
}

Order orderFrom(const Arguments& arguments)
{
    std::vector<std::pair<QString, Level>> levels;
    levels.reserve(allLevels.size());
    for (const Level level : allLevels) {
        levels.emplace_back(fromAscii(idOf(level)), level);
    }
    const GridKind kind = kindFrom(arguments);
    Order order{.level = arguments.choice("level", levels),
                .without = arguments.techniques("without"),
                .givens = givensFrom(arguments, kind),
                .usesStock = !arguments.has("no-stock"),
                .kind = kind};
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
    return order;
}

/// False if the file cannot be read.
bool addPattern(Order& order, const Arguments& arguments, Console& console)
{
    if (!order.kind.isClassic()) {
        throw UsageError(Cli::tr("--pattern takes only the classic 9×9 grid."));
    }
    const QString name = arguments.requiredText("pattern");
    const PatternReading reading =
        readPattern(name == u"-" ? Source::standardInput() : Source::named(name));
    if (const auto* fault = std::get_if<Fault>(&reading)) {
        console.fail(name + ": " + fault->cause);
        return false;
    }
    order.pattern = std::get<CellSet>(reading);
    if (arguments.has("symmetry") && !hasSymmetry(*order.pattern, order.symmetry, classicSide)) {
        throw UsageError(
            Cli::tr("The pattern does not have the symmetry %1.").arg(arguments.text("symmetry")));
    }
    return true;
}

void runGenerate(const Arguments& arguments, Console& console)
{
    Workshop::Task task{
        orderFrom(arguments),
        static_cast<int>(arguments.number("count", 1, std::numeric_limits<int>::max()).value_or(1)),
        arguments.timeLimit()};
    Workshop workshop(arguments.seed(), arguments.jobs());
    if (arguments.has("pattern") && !addPattern(task.order, arguments, console)) {
        return;
    }
    if (const QString refusal = whyRefused(task.order); !refusal.isEmpty()) {
        throw UsageError(refusal);
    }

    int made = 0;
    const auto take = [&, json = arguments.json()](const Grid& puzzle) {
        const QString line = puzzleLine(puzzle);
        console.print(json ? jsonLine({{"puzzle", line}}) : line);
        ++made;
    };
    int flushError = 0;
    const std::stop_token interruption = catchInterruption();
    const auto proceed = [&](int done) {
        console.showProgress(done);
        // Puzzles that took long to find should not wait in a buffer.
        flushError = std::fflush(stdout) == 0 ? 0 : errno;
        return flushError == 0 && !console.isBroken() && !interruption.stop_requested();
    };
    const Workshop::Ending ending = workshop.fill(task, {take, proceed});
    if (ending == Workshop::Ending::OutOfTime) {
        console.fail(Cli::tr("Time ran out with %1 of %2 puzzles made. A longer --time-limit may "
                             "find the rest.")
                         .arg(made)
                         .arg(task.count));
    } else if (ending == Workshop::Ending::Cancelled && interruption.stop_requested()) {
        console.fail(Cli::tr("Stopped with %1 of %2 puzzles made.").arg(made).arg(task.count));
    } else if (flushError != 0 && flushError != EPIPE && !console.isBroken()) {
        console.fail(Cli::tr("Cannot write the output: %1").arg(qt_error_string(flushError)));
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
         sizeOption(),
         variantOption(),
         {"level", Cli::tr("beginner, easy, medium, hard, expert, master or extreme."), "LEVEL"},
         {"technique", Cli::tr("A technique that each puzzle requires."), "ID"},
         {"without", Cli::tr("Techniques that no puzzle may need."), "ID,..."},
         {"symmetry", Cli::tr("rotate180 (default), rotate90, mirror, diagonal or none."), "KIND"},
         {"givens", Cli::tr("How many givens: a number, or a range such as 24-28."), "RANGE"},
         {"pattern", Cli::tr("Put the givens where this drawing or puzzle has them."), "FILE"},
         QCommandLineOption("no-stock", Cli::tr("Search from scratch, even for a rare technique.")),
         {"time-limit", Cli::tr("Stop after this long (default: a minute for any one puzzle)."),
          "SECONDS"},
         jsonOption(),
         jobsOption()},
        runGenerate};
}

} // namespace tokisuji

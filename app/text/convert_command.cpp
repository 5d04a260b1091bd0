#include "app/cli/batch.h"
#include "app/text/commands.h"
#include "core/formats/writers.h"
#include "core/generate/canonical.h"

#include <atomic>
#include <limits>

namespace tokisuji {
namespace {

/// Gives the record in another guise. The history and the credits belong to the original.
using Guise = std::function<Record(const Record& record, qint64 puzzlesBefore)>;

Guise guiseFrom(const Arguments& arguments)
{
    const std::optional<Seed> seed = arguments.number("seed", 0, std::numeric_limits<Seed>::max());
    if (arguments.has("shuffle") && arguments.has("canonical")) {
        throw UsageError(Cli::tr("--shuffle and --canonical cannot be used together."));
    }
    if (seed && !arguments.has("shuffle")) {
        throw UsageError(Cli::tr("--seed goes with --shuffle."));
    }
    if (arguments.has("shuffle")) {
        return [seed = seed.value_or(freshSeed())](const Record& record, qint64 puzzlesBefore) {
            const auto& state = std::get<PuzzleState>(record.reading);
            Random random(seed, puzzlesBefore);
            return Record{record.line,
                          Disguise::keepingSymmetryOf(state.givens.filledCells(), random)(state)};
        };
    }
    if (arguments.has("canonical")) {
        return [](const Record& record, qint64 /*puzzlesBefore*/) {
            const auto& state = std::get<PuzzleState>(record.reading);
            return Record{record.line, canonicalDisguise(state.givens)(state)};
        };
    }
    return {};
}

void runConvert(const Arguments& arguments, Console& console)
{
    const Guise guise = guiseFrom(arguments);
    std::vector<std::pair<QString, const Writer*>> choices;
    for (const Writer& each : allWriters()) {
        choices.emplace_back(each.id, &each);
    }
    if (!guise) {
        std::ignore = arguments.requiredText("to");
    }
    const Writer& writer = *arguments.choice("to", choices).value_or(&allWriters().front());
    const bool json = arguments.json();
    std::atomic<bool> begun = false;
    const auto write = [&](const Record& record, qint64 puzzlesBefore) {
        if (json) {
            return jsonLine({{"puzzle", puzzleLine(std::get<PuzzleState>(record.reading).givens)},
                             {"format", writer.id},
                             {"text", writer.document(record)}});
        }
        if (puzzlesBefore == 0) {
            begun = true;
        }
        return writer.entry(record, puzzlesBefore == 0);
    };
    const auto screen = [&](const Rules& rules) {
        return guise && !rules.isClassic()
                   ? Cli::tr("--shuffle and --canonical take only classic 9×9 puzzles.")
                   : writer.whyRefused(rules);
    };
    answerInOrder(
        arguments, console,
        [&](const Record& record, qint64 puzzlesBefore) {
            return Answer{guise ? write(guise(record, puzzlesBefore), puzzlesBefore)
                                : write(record, puzzlesBefore)};
        },
        screen);
    if (begun && writer.foot != nullptr) {
        console.print(writer.foot);
    }
}

} // namespace

Command convertCommand()
{
    return {
        "convert",
        Cli::tr("Write the puzzles in another format."),
        Command::Input::Puzzles,
        {{"to",
          Cli::tr(
              "line, sdk, ss, pm, sukaku, library, opensudoku, csv, fpuzzles, link or tokisuji."),
          "FORMAT"},
         QCommandLineOption("shuffle",
                            Cli::tr("Disguise each puzzle, keeping its logic and its symmetry.")),
         {"seed", Cli::tr("With --shuffle, gives the same disguises every time."), "N"},
         QCommandLineOption("canonical",
                            Cli::tr("Give puzzles that are disguises of each other one form.")),
         jsonOption(),
         jobsOption()},
        runConvert};
}

} // namespace tokisuji

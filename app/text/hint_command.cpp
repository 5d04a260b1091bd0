#include "app/text/commands.h"
#include "app/text/step_report.h"

namespace tokisuji {
namespace {

void runHint(const Arguments& arguments, Console& console)
{
    // Someone is waiting for a hint, and on the hardest puzzles the next digit takes minutes.
    constexpr std::chrono::seconds patience{8};
    const TimeLimit limit = arguments.timeLimit().value_or(patience);
    const bool chosen = arguments.has("technique");
    if (arguments.has("all")) {
        reportSteps(arguments, console,
                    {StepOrder::Alternatives,
                     chosen ? arguments.techniques("technique") : techniquesFrom(arguments), limit},
                    [](const PuzzleState& state, const Search& search) {
                        return Report{{availableSteps(Position(state), search)}};
                    });
    } else if (chosen) {
        throw UsageError(Cli::tr("--technique goes with --all."));
    } else {
        reportSteps(arguments, console, {StepOrder::Sequence, techniquesFrom(arguments), limit},
                    [](const PuzzleState& state, const Search& search) {
                        return Report{pathToNextDigit(Position(state), search)};
                    });
    }
}

} // namespace

Command hintCommand()
{
    return {
        "hint",
        Cli::tr("Explain the steps that the next digit depends on."),
        Command::Input::Puzzles,
        {QCommandLineOption("all", Cli::tr("Show every step that applies now, each on its own.")),
         {"technique", Cli::tr("With --all, show only these techniques."), "ID,..."},
         withoutOption(),
         notationOption(),
         {"time-limit",
          Cli::tr("Give up on a puzzle after this long (default: 8), and print what was found."),
          "SECONDS"},
         jsonOption(),
         jobsOption()},
        runHint};
}

} // namespace tokisuji

#include "app/cli/step_report.h"

namespace tokisuji {
namespace {

void runHint(const Arguments& arguments, Console& console)
{
    const bool chosen = arguments.has("technique");
    if (arguments.has("all")) {
        const TechniqueSet techniques =
            chosen ? arguments.techniques("technique") : everyTechnique();
        reportSteps(arguments, console, StepOrder::Alternatives, [&](const Position& position) {
            Path path{availableSteps(position, techniques)};
            path.stuck = path.steps.empty() && !chosen && !position.isFull();
            return path;
        });
    } else if (chosen) {
        throw UsageError(Cli::tr("--technique goes with --all."));
    } else {
        reportSteps(arguments, console, StepOrder::Sequence,
                    [](const Position& position) { return pathToNextDigit(position); });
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
         jsonOption(),
         jobsOption()},
        runHint};
}

} // namespace tokisuji

#include "app/cli/step_report.h"

namespace tokisuji {
namespace {

void runExplain(const Arguments& arguments, Console& console)
{
    reportSteps(arguments, console, StepOrder::Sequence,
                [](const Position& position) { return solutionPath(position); });
}

} // namespace

Command explainCommand()
{
    return {"explain",
            Cli::tr("Explain the whole solution, step by step."),
            Command::Input::Puzzles,
            {jsonOption(), jobsOption()},
            runExplain};
}

} // namespace tokisuji

#include "app/cli/step_report.h"

namespace tokisuji {
namespace {

void runExplain(const Arguments& arguments, Console& console)
{
    reportSteps(arguments, console, StepOrder::Sequence, techniquesFrom(arguments),
                [](const PuzzleState& state, const Search& search) {
                    return Report{solutionPath(Position(state), search)};
                });
}

} // namespace

Command explainCommand()
{
    return {"explain",
            Cli::tr("Explain the whole solution, step by step."),
            Command::Input::Puzzles,
            {withoutOption(), notationOption(), jsonOption(), jobsOption()},
            runExplain};
}

} // namespace tokisuji

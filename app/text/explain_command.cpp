#include "app/text/commands.h"
#include "app/text/step_report.h"
#include "core/hints/shortest.h"

namespace tokisuji {
namespace {

void runExplain(const Arguments& arguments, Console& console)
{
    reportSteps(
        arguments, console,
        {StepOrder::Sequence, techniquesFrom(arguments), arguments.timeLimit(), {}, true},
        [shortest = arguments.has("shortest")](const PuzzleState& state, const Search& search) {
            const Position position(state);
            return Report{shortest ? shortestPath(position, search)
                                   : solutionPath(position, search)};
        });
}

} // namespace

Command explainCommand()
{
    return {"explain",
            Cli::tr("Explain the whole solution, step by step."),
            Command::Input::Puzzles,
            {QCommandLineOption(
                 "shortest", Cli::tr("Find the solution with the fewest steps above level hard.")),
             withoutOption(), notationOption(), timeLimitOption(), jsonOption(), jobsOption()},
            runExplain};
}

} // namespace tokisuji

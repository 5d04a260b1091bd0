#include "app/cli/batch.h"
#include "app/text/commands.h"
#include "core/model/notation.h"

namespace tokisuji {
namespace {

void runSolve(const Arguments& arguments, Console& console)
{
    answerEach(arguments, console, [json = arguments.json()](const PuzzleState& state) {
        // The usual case, spared the wording that a Judgement prepares.
        if (!json) {
            if (const Solutions solutions = solutionsOf(state);
                solutions.verdict() == Verdict::One) {
                return Answer{fromAscii(notation(solutions.found.front()))};
            }
        }
        const Judgement judgement(state);
        if (!judgement.isProper()) {
            return Answer{json ? jsonLine(judgement.json()) : judgement.error, judgement.fault};
        }
        const QString solution = fromAscii(notation(judgement.solutions.found.front()));
        return Answer{jsonLine({{"puzzle", judgement.puzzle}, {"solution", solution}})};
    });
}

} // namespace

Command solveCommand()
{
    return {"solve",
            Cli::tr("Print the solution, or no-solution, or multiple-solutions."),
            Command::Input::Puzzles,
            {jsonOption(), jobsOption()},
            runSolve};
}

} // namespace tokisuji

#include "app/cli/dispatch.h"
#include "app/text/commands.h"

#include <QCoreApplication>

namespace {

using namespace tokisuji;

std::vector<Command> allCommands()
{
    // These two are only listed here.
    const Command figure{"figure", figureSummary(), Command::Input::Puzzles, {}, nullptr};
    const Command print{"print", printSummary(), Command::Input::Puzzles, {}, nullptr};
    return {solveCommand(), rateCommand(),   explainCommand(),  hintCommand(),
            whyCommand(),   reviewCommand(), convertCommand(),  scanCommand(),
            figure,         print,           generateCommand(), techniquesCommand()};
}

} // namespace

int main(int argc, char** argv)
{
    const ProgramArguments arguments(argv, argc);
    const Invocation invocation(arguments);
    if (invocation.draws()) {
        return handOver("tokisuji-print", arguments);
    }
    // Qt is shown the program's name alone, or it would take some options for itself.
    int nameOnly = 1;
    const QCoreApplication application(nameOnly, argv);
    return static_cast<int>(dispatch(invocation, allCommands));
}

#include "app/cli/batch.h"
#include "core/formats/library_line.h"
#include "core/model/notation.h"

namespace tokisuji {
namespace {

QString givensLine(const PuzzleState& state)
{
    return fromAscii(notation(state.givens));
}

void runConvert(const Arguments& arguments, Console& console)
{
    using Writer = QString (*)(const PuzzleState&);
    const QString format = arguments.requiredText("to");
    const Writer write =
        arguments.choice<Writer>("to", {{"line", givensLine}, {"library", libraryLine}})
            .value_or(givensLine);
    answerEach(arguments, console, [&, json = arguments.json()](const PuzzleState& state) {
        return Answer{
            json ? jsonLine(
                       {{"puzzle", givensLine(state)}, {"format", format}, {"text", write(state)}})
                 : write(state)};
    });
}

} // namespace

Command convertCommand()
{
    return {"convert",
            Cli::tr("Write the puzzles in another format."),
            Command::Input::Puzzles,
            {{"to", Cli::tr("line (the givens) or library (the whole position)."), "FORMAT"},
             jsonOption(),
             jobsOption()},
            runConvert};
}

} // namespace tokisuji

#include "app/cli/command.h"

namespace tokisuji {

QCommandLineOption jobsOption()
{
    return {"jobs", Cli::tr("Work on N threads (default: one for each core)."), "N"};
}

QCommandLineOption jsonOption()
{
    return QCommandLineOption("json", Cli::tr("Print one JSON object a line."));
}

QString figureSummary()
{
    return Cli::tr("Draw a position as PNG or SVG.");
}

QString printSummary()
{
    return Cli::tr("Make one PDF of all the puzzles.");
}

} // namespace tokisuji

#include "app/cli/batch.h"
#include "app/cli/inputs.h"
#include "app/text/commands.h"
#include "core/scan/picture_reader.h"
#include "ui/text/lists.h"

namespace tokisuji {
namespace {

QJsonObject jsonOfFind(const Find& find, const PuzzleState& state)
{
    const ScannedGrid grid = find.grid() != nullptr ? *find.grid() : ScannedGrid{};
    QJsonObject marks;
    for (const Cell cell : cellsOf(grid.marks)) {
        QJsonArray digits;
        for (const Digit digit : digitsOf(within(grid.marks, {cell}))) {
            digits.append(digit.value());
        }
        marks[fromAscii(notation(cell))] = digits;
    }
    return {{"puzzle", puzzleLine(state.givens)},
            {"digits", fromAscii(notation(state.digits))},
            {"marks", marks},
            {"doubtful", notationsOf(grid.doubtful)},
            {"changed", notationsOf(grid.changed)},
            {"page", find.page}};
}

void scanOne(const Source& source, bool json, Console& console)
{
    if (!source.device || !isPicture(*source.device)) {
        console.fail(source.name + ": " +
                     (source.device
                          ? Cli::tr("This is not a PNG, JPEG, WebP or GIF picture, or a PDF.")
                          : source.error));
        return;
    }
    const auto report = [&console](int done, int /*total*/) {
        console.showProgress(done);
        return true;
    };
    for (const Find& find : readPicture(*source.device, report)) {
        const QString where =
            source.name + (find.page == 0 ? "" : u':' + QString::number(find.page)) + ": ";
        const Reading reading = find.record().reading;
        const auto* state = std::get_if<PuzzleState>(&reading);
        if (state == nullptr) {
            console.fail(where + std::get<Fault>(reading).cause);
            continue;
        }
        console.print(json ? jsonLine(jsonOfFind(find, *state)) : libraryLine(*state));
        if (find.isDoubtful()) {
            console.warn(
                where +
                Cli::tr("Check %1 against the picture.").arg(listOf(find.grid()->doubtful)));
        }
    }
}

Source pictureNamed(const QString& name)
{
    if (name == u"-") {
        return Source::standardInput();
    }
    return name.startsWith(u"file:/") ? Source::named(name) : Source::file(name);
}

void runScan(const Arguments& arguments, Console& console)
{
    for (const QString& name :
         arguments.inputs().isEmpty() ? QStringList{"-"} : arguments.inputs()) {
        scanOne(pictureNamed(name), arguments.json(), console);
    }
}

} // namespace

Command scanCommand()
{
    return {"scan",
            Cli::tr("Read the grids in photos, screenshots and PDFs."),
            Command::Input::Puzzles,
            {jsonOption()},
            runScan};
}

} // namespace tokisuji

#include "app/cli/batch.h"
#include "app/cli/inputs.h"
#include "ui/print/output.h"

namespace tokisuji {
namespace {

PrintOptions printOptionsFrom(const Arguments& arguments)
{
    PrintOptions options;
    options.title = arguments.text("title");
    options.marks = arguments.has("marks");
    options.perPage = arguments
                          .choice<PerPage>("per-page", {{"1", PerPage::One},
                                                        {"2", PerPage::Two},
                                                        {"4", PerPage::Four},
                                                        {"6", PerPage::Six}})
                          .value_or(options.perPage);
    options.paper = arguments
                        .choice<Paper>("paper", {{"a4", Paper::A4},
                                                 {"a5", Paper::A5},
                                                 {"b5", Paper::B5},
                                                 {"letter", Paper::Letter}})
                        .value_or(options.paper);
    options.answers = arguments.choice<bool>("answers", {{"back", true}, {"none", false}})
                          .value_or(options.answers);
    return options;
}

/// Returns why the puzzle cannot be printed, or an empty string.
QString addToBooklet(const Reading& reading, Booklet& booklet)
{
    const auto* state = std::get_if<PuzzleState>(&reading);
    if (state == nullptr) {
        return std::get<Fault>(reading).cause;
    }
    const Judgement judgement(state->givens);
    if (judgement.isProper()) {
        booklet.puzzles.emplace_back(*state, judgement.solutions.found.front());
    }
    return judgement.fault;
}

void runPrint(const Arguments& arguments, Console& console)
{
    const QString path = arguments.requiredText("output");
    Booklet booklet{{}, printOptionsFrom(arguments)};
    std::ignore = arguments.jobs(); // Checked like everywhere else, though drawing has one thread.
    forEachInput(arguments.inputs(), [&](const Input& input) {
        if (const QString fault = addToBooklet(input.reading, booklet); !fault.isEmpty()) {
            console.fail(input.where + ": " + fault);
        }
        console.showProgress(std::ssize(booklet.puzzles));
        return true;
    });
    const QString failure =
        booklet.puzzles.empty()
            ? Cli::tr("There is nothing to print, so %1 was not written.").arg(path)
            : savePdf(booklet, path);
    if (!failure.isEmpty()) {
        console.fail(failure);
    }
}

} // namespace

Command printCommand()
{
    return {"print",
            Cli::tr("Make one PDF of all the puzzles."),
            Command::Input::Puzzles,
            {{"output", Cli::tr("The PDF file to write."), "FILE"},
             {"per-page", Cli::tr("Puzzles on a page: 1 (default), 2, 4 or 6."), "N"},
             {"paper", Cli::tr("a4 (default), a5, b5 (JIS) or letter."), "SIZE"},
             {"answers", Cli::tr("back (default) or none."), "WHERE"},
             {"title", Cli::tr("The heading of each page."), "TEXT"},
             QCommandLineOption("marks", Cli::tr("Print the candidates in the empty cells.")),
             jobsOption()},
            runPrint};
}

} // namespace tokisuji

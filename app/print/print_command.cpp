#include "app/cli/batch.h"
#include "app/cli/inputs.h"
#include "app/cli/interruption.h"
#include "app/cli/kind_options.h"
#include "app/print/commands.h"
#include "core/formats/atomic_file.h"
#include "core/formats/refusal.h"
#include "core/library/home.h"
#include "core/library/library.h"
#include "ui/print/font_coverage.h"
#include "ui/print/option_ids.h"
#include "ui/print/output.h"
#include "ui/print/recipe_book.h"
#include "ui/text/orders.h"

#include <QFileInfo>

namespace tokisuji {
namespace {

/// What the command line does not name stays as it is in `options`.
PrintOptions printOptionsFrom(const Arguments& arguments, PrintOptions options)
{
    if (arguments.has("title")) {
        options.title = arguments.text("title");
    }
    const auto perPage = arguments.choice<PerPage>(
        "per-page",
        {{"1", PerPage::One}, {"2", PerPage::Two}, {"4", PerPage::Four}, {"6", PerPage::Six}});
    options.perPage = perPage.value_or(options.perPage);
    options.paper = arguments.choice<Paper>("paper", {paperIds.begin(), paperIds.end()})
                        .value_or(options.paper);
    options.answers =
        arguments.choice<AnswerPlace>("answers", {answerPlaceIds.begin(), answerPlaceIds.end()})
            .value_or(arguments.has("key") ? AnswerPlace::Apart : options.answers);
    for (const auto& [id, member] : printSwitchIds) {
        options.*member = options.*member || arguments.has(id);
    }
    if (options.largePrint && perPage > PerPage::One) {
        throw UsageError(Cli::tr("--large-print has one puzzle a page, so --per-page must be 1."));
    }
    if (arguments.has("key") && options.answers != AnswerPlace::Apart) {
        throw UsageError(Cli::tr("--key goes with --answers apart."));
    }
    return options;
}

/// From ID:COUNT or ID:COUNT:GRID. The order is not rated if the id is unknown.
Workshop::Task taskFrom(const QString& text, const Arguments& arguments)
{
    const std::string id = text.section(u':', 0, 0).toStdString();
    const GridKind usual = kindFrom(arguments);
    const GridKind kind = text.count(u':') > 1 ? kindNamed(text.section(u':', 2)) : usual;
    return {Order{.level = levelWithId(id), .required = techniqueWithId(id)}.forKind(kind),
            text.section(u':', 1, 1).toInt()};
}

std::vector<PlannedSection> sectionsFrom(const Arguments& arguments)
{
    std::vector<PlannedSection> sections;
    for (const QString& text : arguments.texts("section")) {
        const Workshop::Task task = taskFrom(text, arguments);
        if (!task.order.isRated() || task.count < 1) {
            throw UsageError(Cli::tr("--section takes a level or a technique and a number, such as "
                                     "easy:12 or x-wing:4, not “%1”.")
                                 .arg(text));
        }
        sections.push_back(PlannedSection::ofNew(task));
    }
    for (const QString& text : arguments.texts("worksheet")) {
        const Workshop::Task task = taskFrom(text, arguments);
        if (!task.order.required || task.count < 1 || task.count > PlannedSection::mostPuzzles) {
            throw UsageError(Cli::tr("--worksheet takes a technique and a number up to %1, such as "
                                     "x-wing:4, not “%2”.")
                                 .arg(PlannedSection::mostPuzzles)
                                 .arg(text));
        }
        sections.push_back(PlannedSection::worksheet(task));
    }
    for (const PlannedSection& section : sections) {
        const QString refusal = whyRefused(std::get<Workshop::Task>(section.source).order);
        if (!refusal.isEmpty()) {
            throw UsageError(refusal);
        }
    }
    if (sections.empty() && (arguments.has("size") || arguments.has("variant"))) {
        throw UsageError(Cli::tr("--size and --variant go with --section."));
    }
    return sections;
}

/// The recipe that is named, if one is, with all else that the command line says.
Recipe recipeFrom(const Arguments& arguments, const RecipeBook& book)
{
    const bool isStored = arguments.has("recipe");
    Recipe recipe = isStored ? book.load(arguments.text("recipe")) : Recipe();
    recipe.options = printOptionsFrom(arguments, recipe.options);
    std::ranges::move(sectionsFrom(arguments), std::back_inserter(recipe.sections));
    recipe.rising = arguments.has("sort") || (isStored ? recipe.rising : !recipe.sections.empty());
    recipe.numbersGoOn =
        arguments.choice<bool>("numbering", {{"continue", true}, {"restart", false}})
            .value_or(recipe.numbersGoOn);
    if (!isStored && !arguments.has("save-recipe") &&
        (arguments.has("numbering") || recipe.options.answers == AnswerPlace::NextIssue)) {
        throw UsageError(
            Cli::tr("--numbering and --answers next go with --recipe or --save-recipe."));
    }
    return recipe;
}

/// Empty unless the answers are to be apart.
QString keyPathFrom(const Arguments& arguments, const PrintOptions& options, const QString& path)
{
    if (options.answers != AnswerPlace::Apart) {
        return {};
    }
    const QString key = arguments.has("key") || isStream(path) ? arguments.requiredText("key")
                                                               : keyPathBeside(path);
    if (QFileInfo(key).absoluteFilePath() == QFileInfo(path).absoluteFilePath()) {
        throw UsageError(Cli::tr("--key and --output must name different files."));
    }
    return key;
}

std::vector<PuzzleState> properInputs(const Arguments& arguments, Console& console)
{
    std::vector<PuzzleState> puzzles;
    forEachInput(arguments.inputs(), [&](const Input& input) {
        const auto* state = std::get_if<PuzzleState>(&input.reading);
        const QString fault =
            state != nullptr ? Judgement(*state).fault : std::get<Fault>(input.reading).cause;
        if (fault.isEmpty()) {
            puzzles.push_back(*state);
        } else {
            console.fail(input.where + ": " + fault);
        }
        return true;
    });
    return puzzles;
}

Gathered gatherFor(Plan plan, const ProgressReport& progress, const Arguments& arguments,
                   Console& console)
{
    // A recipe reads only inputs that are named, so that it can run unattended.
    if (!arguments.inputs().isEmpty() ||
        (!plan.after && (plan.sections.empty() || hasPipedInput(console)))) {
        plan.sections.insert(plan.sections.begin(),
                             PlannedSection{{}, properInputs(arguments, console)});
    }
    Gathered gathered = plan.gather(progress).value();
    for (const QString& shortfall : gathered.shortfalls) {
        console.fail(shortfall);
    }
    return gathered;
}

void warnOfMissingCharacters(const QString& title, Console& console)
{
    // Qt would list every font that it tries.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    const QString notice = missingCharactersNotice(title);
    qInstallMessageHandler(usual);
    if (!notice.isEmpty()) {
        console.warn(notice);
    }
}

void keep(const Booklet& booklet, Console& console)
{
    try {
        const Library library(Home::standard().libraryFolder);
        if (!library.openingNotice().isEmpty()) {
            console.fail(library.openingNotice());
        }
        if (library.isOnDisk()) {
            keepInLibrary(booklet, library.collections());
        }
    } catch (const LibraryError& error) {
        console.fail(error.cause());
    }
}

void printWith(const RecipeBook& book, const Arguments& arguments, Console& console)
{
    const bool saves = arguments.has("save-recipe");
    const QString name = arguments.text(saves ? "save-recipe" : "recipe");
    const Recipe recipe = recipeFrom(arguments, book);
    if (saves && !arguments.has("output")) {
        if (!arguments.inputs().isEmpty() || arguments.has("first-number")) {
            throw UsageError(Cli::tr("A recipe keeps neither inputs nor --first-number. They are "
                                     "for one issue, and need --output."));
        }
        book.save(name, recipe);
        return;
    }
    const QString path = arguments.requiredText("output");
    const QString keyPath = keyPathFrom(arguments, recipe.options, path);
    const auto firstNumber = arguments.number("first-number", 1, Plan::highestFirstNumber);
    Plan plan{recipe.sections, arguments.seed(), recipe.rising};
    ProgressReport progress{
        [&](int done, int) { console.showProgress(done); }, {}, arguments.jobs()};
    if (saves || arguments.has("recipe")) {
        plan.follow(saves ? book.save(name, recipe).past : recipe.past, recipe.numbersGoOn);
    }
    plan.firstNumber = static_cast<int>(firstNumber.value_or(plan.firstNumber));
    warnOfMissingCharacters(recipe.options.title, console);

    Gathered gathered = gatherFor(std::move(plan), progress, arguments, console);
    Booklet& booklet = gathered.booklet;
    booklet.options = recipe.options;
    // A stream leaves no temporary file to tidy, and may wait for a reader that never comes.
    if (!isStream(path) && !isStream(keyPath)) {
        progress.stop = catchInterruption();
    }
    const QString failure =
        booklet.puzzles.empty()
            ? Cli::tr("There is nothing to print, so %1 was not written.").arg(path)
            : savePdf(booklet, path, progress, keyPath);
    if (!failure.isEmpty()) {
        console.fail(failure);
        return;
    }
    if (arguments.has("keep")) {
        keep(booklet, console);
    }
    if (booklet.issue > 0) {
        book.record(name, gathered);
    }
}

void runPrint(const Arguments& arguments, Console& console)
{
    const RecipeBook book(Home::standard().libraryFolder);
    if (arguments.has("list-recipes")) {
        for (const QString& name : book.names()) {
            console.print(name);
        }
        return;
    }
    try {
        printWith(book, arguments, console);
    } catch (const Refusal& refusal) {
        console.fail(refusal.fault().cause);
    }
}

} // namespace

Command printCommand()
{
    return {
        "print",
        printSummary(),
        Command::Input::Puzzles,
        {{"output", Cli::tr("The PDF file to write, or - for standard output."), "FILE"},
         {"per-page", Cli::tr("Puzzles on a page: 1 (default), 2, 4 or 6."), "N"},
         {"paper", Cli::tr("a4 (default), a5, b5 (JIS) or letter."), "SIZE"},
         {"answers",
          Cli::tr("back (default), none, apart (a file of their own) or next (the next issue)."),
          "WHERE"},
         {"key", Cli::tr("Write the answers apart, to this file (default: OUTPUT-answers.pdf)."),
          "FILE"},
         {"title", Cli::tr("The heading of each page."), "TEXT"},
         QCommandLineOption("marks", Cli::tr("Print the candidates in the empty cells.")),
         QCommandLineOption("hints", Cli::tr("Add a nudge for each puzzle at the back.")),
         QCommandLineOption("worked",
                            Cli::tr("Add worked solutions, with a figure for each key step.")),
         QCommandLineOption("qr", Cli::tr("Add a QR code of each puzzle's line.")),
         QCommandLineOption("large-print", Cli::tr("One bold grid fills each page.")),
         QCommandLineOption(
             "booklet", Cli::tr("Two pages on each side of the paper, in the order for folding.")),
         QCommandLineOption("cover", Cli::tr("Begin with a cover that lists the contents.")),
         QCommandLineOption("fields", Cli::tr("Add lines for a name, a date and times.")),
         QCommandLineOption("sort", Cli::tr("Put the puzzles in rising difficulty.")),
         {"section",
          Cli::tr("Add N new puzzles of a level or a technique. It may be repeated. GRID is a size "
                  "and variants, such as 6,diagonal."),
          "ID:N[:GRID]"},
         {"worksheet",
          Cli::tr("Add a page on a technique, and N positions in which it is the next step."),
          "ID:N[:GRID]"},
         sizeOption(),
         variantOption(),
         {"first-number", Cli::tr("The number of the first puzzle."), "N"},
         {"save-recipe", Cli::tr("Save the sections and choices under this name."), "NAME"},
         {"recipe", Cli::tr("Make the next issue of a saved recipe, with new puzzles."), "NAME"},
         {"numbering", Cli::tr("From issue to issue: continue (default) or restart."), "HOW"},
         QCommandLineOption("list-recipes", Cli::tr("Print the names of the saved recipes.")),
         {"seed", Cli::tr("The same seed gives the same puzzles."), "N"},
         QCommandLineOption(
             "keep",
             Cli::tr("Also keep the puzzles in the window's library, under their numbers.")),
         jobsOption()},
        runPrint};
}

} // namespace tokisuji

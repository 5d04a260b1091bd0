#include "app/cli/batch.h"
#include "app/cli/inputs.h"
#include "app/print/commands.h"
#include "core/explain/explanation.h"
#include "core/formats/atomic_file.h"
#include "core/hints/hint_service.h"
#include "core/hints/mistakes.h"
#include "ui/print/key_steps.h"
#include "ui/print/picture.h"
#include "ui/text/sentences.h"

namespace tokisuji {
namespace {

Picture blankPictureFrom(const Arguments& arguments)
{
    constexpr int narrowest = 200;
    constexpr int widest = 8000;
    if (arguments.has("caption") && !arguments.has("hint")) {
        throw UsageError(Cli::tr("--caption goes with --hint."));
    }
    Picture picture;
    picture.width =
        static_cast<int>(arguments.number("size", narrowest, widest).value_or(picture.width));
    picture.theme =
        arguments
            .choice<Theme>(
                "theme", {{"light", lightTheme()}, {"dark", darkTheme()}, {"paper", paperTheme()}})
            .value_or(picture.theme);
    return picture;
}

/// Mistakes come before any step. None if there is nothing to show.
Frames hintFramesOf(const PuzzleState& state, const Solutions& solutions)
{
    Search search;
    if (solutions.verdict() != Verdict::One) {
        search.techniques = techniquesUpTo(Level::Hard);
    } else if (const Mistakes mistakes = findMistakes(state, solutions.found.front());
               !mistakes.empty()) {
        return {frameOf(mistakes)};
    }
    const Position position(state);
    const Steps steps =
        solve(position).verdict() == Verdict::None ? Steps{} : promptHint(position, search).steps;
    return steps.empty() ? Frames{} : framesOf(steps.front(), position, Telling::among(steps, 0));
}

/// Returns what is wrong with the puzzle. It is drawn all the same.
QString compose(Picture& picture, const PuzzleState& state, const Arguments& arguments)
{
    const Judgement judgement(state);
    const Position position(state);
    picture.scene = {arguments.has("marks") ? markedSheetOf(state.givens, position) : Sheet(state)};
    const Frames frames =
        arguments.has("hint") ? hintFramesOf(state, judgement.solutions) : Frames{};
    if (!frames.empty()) {
        picture.scene = sceneOf(picture.scene.sheet, position, summaryOf(frames));
        picture.caption = arguments.has("caption") ? textOf(frames, state.rules()) : QString();
    }
    return judgement.fault;
}

PictureFormat pictureFormatFrom(const Arguments& arguments, const QString& path)
{
    const std::optional<PictureFormat> chosen = arguments.choice<PictureFormat>(
        "format", {{"png", PictureFormat::Png}, {"svg", PictureFormat::Svg}});
    const std::optional<PictureFormat> format = chosen ? chosen : pictureFormatOf(path);
    if (!format && !isStream(path)) {
        throw UsageError(Cli::tr("--output must end in .png or .svg, but is “%1”.").arg(path));
    }
    return format.value_or(PictureFormat::Png);
}

void runFigure(const Arguments& arguments, Console& console)
{
    const QString path = arguments.requiredText("output");
    const PictureFormat format = pictureFormatFrom(arguments, path);
    Picture picture = blankPictureFrom(arguments);
    std::ignore = arguments.jobs(); // Checked like everywhere else, though drawing has one thread.
    bool composed = false;
    forEachInput(arguments.inputs(), [&](const Input& input) {
        const auto* state = std::get_if<PuzzleState>(&input.reading);
        if (state != nullptr && std::exchange(composed, true)) {
            console.fail(input.where + ": " +
                         Cli::tr("A figure shows one position, so only the first was drawn."));
            return false;
        }
        const QString fault = state != nullptr ? compose(picture, *state, arguments)
                                               : std::get<Fault>(input.reading).cause;
        if (!fault.isEmpty()) {
            console.fail(input.where + ": " + fault);
        }
        return true;
    });
    if (const QString failure = composed ? picture.save(path, format) : QString();
        !failure.isEmpty()) {
        console.fail(failure);
    }
}

} // namespace

Command figureCommand()
{
    return {
        "figure",
        figureSummary(),
        Command::Input::Puzzles,
        {{"output", Cli::tr("The file to write, ending in .png or .svg, or - for standard output."),
          "FILE"},
         {"format", Cli::tr("png or svg (default: by the file's name, else png)."), "NAME"},
         QCommandLineOption("hint", Cli::tr("Add the next step.")),
         QCommandLineOption("caption", Cli::tr("With --hint, write the step's words below.")),
         QCommandLineOption("marks", Cli::tr("Print the candidates in the empty cells.")),
         {"size", Cli::tr("The width in pixels (default: 900)."), "N"},
         {"theme", Cli::tr("light (default), dark, or paper for black and white."), "NAME"},
         jobsOption()},
        runFigure};
}

} // namespace tokisuji

#include "ui/window/game_printer.h"

#include "core/formats/refusal.h"
#include "ui/dialogs/print_dialog.h"
#include "ui/text/lists.h"

#include <QFileInfo>

namespace tokisuji {
namespace {

/// Like any setting that is missing or cannot be read, they fall back to the defaults.
Recipe lastChoicesIn(const QString& path)
{
    try {
        Recipe last = Recipe::read(path);
        // The dialog opens without a recipe.
        if (last.options.answers == AnswerPlace::NextIssue) {
            last.options.answers = AnswerPlace::Back;
        }
        return last;
    } catch (const Refusal&) {
        return {.options = PrintDialog::localOptions()};
    }
}

/// Returns why they could not be stored, or an empty string.
QString storeLastChoices(const QString& path, Recipe choices, const Recipe& before)
{
    if (std::ranges::none_of(choices.sections, &PlannedSection::isNew)) {
        if (choices.options == before.options && choices.rising == before.rising) {
            return {};
        }
        choices.sections = before.sections;
    }
    try {
        choices.write(path);
        return {};
    } catch (const Refusal& refusal) {
        return refusal.fault().cause;
    }
}

} // namespace

void GamePrinter::print(const QString& recipe)
{
    const QString path = QFileInfo(home_.settingsFile).path() + "/printing.json";
    const Recipe last = lastChoicesIn(path);
    PrintDialog dialog(library_, session_.game(), settings_, RecipeBook(home_.libraryFolder), last,
                       &window_);
    dialog.pickRecipe(recipe);
    const bool isPrinted = dialog.exec() == QDialog::Accepted;
    QStringList report = isPrinted ? dialog.report() : QStringList();
    const QString failure = storeLastChoices(path, dialog.recipe(), last);
    if (!failure.isEmpty()) {
        report << failure;
    }
    if (!report.isEmpty()) {
        banner_.tell(joinSentences(report),
                     failure.isEmpty() ? Banner::Tone::Note : Banner::Tone::Problem);
    }
}

QStringList GamePrinter::recipeNames() const
{
    return RecipeBook(home_.libraryFolder).names();
}

} // namespace tokisuji

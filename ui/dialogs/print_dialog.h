#pragma once

#include "core/library/library.h"
#include "ui/print/recipe.h"
#include "ui/print/recipe_book.h"
#include "ui/session/preferences.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace tokisuji {

class PagePreview;
class RecipeBar;
class SectionList;
struct Destination;
struct PageChoice;

/// Puts a booklet together beside a preview, and prints it or exports it as PDF.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens with the game in hand, and the choices of the `last` booklet.
    PrintDialog(const Library& library, const Game& game, const Settings& settings,
                const RecipeBook& recipes, const Recipe& last, QWidget* parent);

    /// What it opens with the first time.
    static PrintOptions localOptions();

    /// Sets up the next issue of a recipe.
    void pickRecipe(const QString& name);
    /// The sections and choices that it holds.
    Recipe recipe() const;
    /// Where the PDF and the puzzles went, once the dialog is accepted.
    const QStringList& report() const { return report_; }

private:
    enum class Outcome : std::uint8_t { Failed, DoneThoughCancelled, Done };
    /// Runs off the interface thread, and returns why it failed, or an empty string.
    using Output = std::function<QString(const Booklet&, const ProgressReport&)>;

    QLayout* newPageForm();
    QLayout* newSwitches();
    QWidget* newButtons();
    PrintOptions options() const;
    void setOptions(const PrintOptions& options);
    Plan plan() const;
    void showPlan();
    void showOptions();
    void showShortfalls();
    void exportPdf();
    void print();
    void saveTo(const QString& path, const PrintOptions& chosen, const PageChoice& pages);
    void sendTo(const Destination& destination, const PrintOptions& chosen);
    /// Leaves the booklet in `made_`. If it fails without being cancelled, it says why.
    Outcome produce(const PrintOptions& chosen, const Output& output);
    /// The booklet has gone out.
    void finish();

    const Library& library_;
    const Game& game_;
    QStringList report_;
    std::optional<Gathered> made_;
    SectionList* sections_;
    RecipeBar* recipes_;
    PagePreview* preview_;
    QLineEdit* title_;
    QComboBox* paper_;
    QComboBox* perPage_;
    QComboBox* answers_;
    std::vector<std::pair<QCheckBox*, bool PrintOptions::*>> switches_;
    QLabel* shortfalls_;
    QList<QPushButton*> outputs_;
};

} // namespace tokisuji

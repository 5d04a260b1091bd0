#include "ui/dialogs/print_dialog.h"

#include "core/exact/solver.h"
#include "core/generate/generator.h"
#include "ui/dialogs/progress.h"
#include "ui/dialogs/prompts.h"
#include "ui/print/output.h"
#include "ui/text/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace tokisuji {

PrintDialog::PrintDialog(const Game& game, Level level, QWidget* parent)
    : QDialog(parent), game_(game), current_(new QRadioButton(tr("The &current puzzle"))),
      withProgress_(new QCheckBox(tr("With my &digits so far"))),
      fresh_(new QRadioButton(tr("&New puzzles:"))), count_(new QSpinBox), level_(new QComboBox),
      title_(new QLineEdit), paper_(new QComboBox), perPage_(new QComboBox),
      answers_(new QCheckBox(tr("&Answers at the back"))),
      marks_(new QCheckBox(tr("Candidates in the &empty cells")))
{
    setWindowTitle(tr("Print"));
    fresh_->setObjectName("newPuzzles");
    count_->setObjectName("count");
    perPage_->setObjectName("perPage");
    fillChoices(level);
    arrange();
    const auto enable = [this](bool fresh) {
        withProgress_->setEnabled(!fresh);
        count_->setEnabled(fresh);
        level_->setEnabled(fresh);
    };
    connect(fresh_, &QRadioButton::toggled, this, enable);
    enable(false);
}

void PrintDialog::fillChoices(Level level)
{
    constexpr int mostPuzzles = 1000;
    current_->setChecked(true);
    count_->setRange(1, mostPuzzles);
    count_->setValue(static_cast<int>(PerPage::Six));
    count_->setAccessibleName(tr("Number of puzzles"));
    level_->setAccessibleName(tr("Level"));
    for (const Level each : allLevels) {
        level_->addItem(levelWithStars(each));
    }
    level_->setCurrentIndex(static_cast<int>(level));
    title_->setPlaceholderText(Booklet().title());
    paper_->addItems({"A4", "A5", "B5 (JIS)", tr("Letter")});
    const bool letter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    paper_->setCurrentIndex(static_cast<int>(letter ? Paper::Letter : Paper::A4));
    for (const PerPage each : allPerPage) {
        perPage_->addItem(QString::number(static_cast<int>(each)));
    }
    answers_->setChecked(true);
}

void PrintDialog::arrange()
{
    auto* progress = new QHBoxLayout;
    progress->addSpacing(22);
    progress->addWidget(withProgress_);
    auto* order = new QHBoxLayout;
    order->addWidget(fresh_);
    order->addWidget(count_);
    order->addWidget(level_, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* pdf = buttons->addButton(tr("&Save as PDF…"), QDialogButtonBox::ActionRole);
    QPushButton* paper = buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole);
    pdf->setObjectName("savePdf");
    paper->setDefault(true);
    connect(pdf, &QPushButton::clicked, this, &PrintDialog::exportPdf);
    connect(paper, &QPushButton::clicked, this, &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(22, 20, 22, 18);
    form->setSpacing(10);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(current_);
    form->addRow(progress);
    form->addRow(order);
    form->addItem(new QSpacerItem(0, 6));
    form->addRow(tr("&Title:"), title_);
    form->addRow(tr("Pape&r:"), paper_);
    form->addRow(tr("Puzzles on a pa&ge:"), perPage_);
    form->addRow(answers_);
    form->addRow(marks_);
    form->addItem(new QSpacerItem(0, 6));
    form->addRow(buttons);
}

PrintOptions PrintDialog::options() const
{
    return {title_->text(), allPapers.at(paper_->currentIndex()),
            allPerPage.at(perPage_->currentIndex()), answers_->isChecked(), marks_->isChecked()};
}

std::optional<Booklet> PrintDialog::makeBooklet()
{
    Booklet booklet{{}, options()};
    if (current_->isChecked()) {
        const Sheet& sheet = game_.sheet();
        booklet.puzzles.emplace_back(withProgress_->isChecked() ? sheet.state()
                                                                : PuzzleState(sheet.givens),
                                     game_.solution());
        return booklet;
    }
    const int count = count_->value();
    const Level level = allLevels.at(level_->currentIndex());
    const bool finished = runWithProgress(this, tr("Making puzzles…"), count, [&](Job& job) {
        for (const Seed seed = freshSeed(); job.done < count && !job.cancelled; ++job.done) {
            if (const std::optional<Grid> puzzle =
                    generate({.level = level}, Random(seed, job.done),
                             [&] { return job.cancelled.load(); })) {
                booklet.puzzles.emplace_back(PuzzleState(*puzzle), solve(*puzzle).found.front());
            }
        }
    });
    return finished ? std::optional(std::move(booklet)) : std::nullopt;
}

void PrintDialog::exportPdf()
{
    const QString path =
        askWhereToSave(this, tr("Save as PDF"), tr("PDF files (*.pdf)"), "tokisuji.pdf");
    const std::optional<Booklet> booklet = path.isEmpty() ? std::nullopt : makeBooklet();
    if (!booklet) {
        return;
    }
    if (const QString failure = savePdf(*booklet, path); !failure.isEmpty()) {
        showProblem(this, failure);
        return;
    }
    savedPath_ = path;
    accept();
}

void PrintDialog::print()
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(pageSizeOf(options().paper));
    printer.setDocName(Booklet{{}, options()}.title());
    // The page has its own margins, wider than any printer needs.
    printer.setFullPage(true);
    QPrintDialog dialog(&printer, this);
    dialog.setOption(QAbstractPrintDialog::PrintPageRange, false);
    const std::optional<Booklet> booklet =
        dialog.exec() == QDialog::Accepted ? makeBooklet() : std::nullopt;
    if (!booklet) {
        return;
    }
    if (printBooklet(*booklet, printer)) {
        accept();
    } else {
        showProblem(this, tr("The printer did not accept the pages."));
    }
}

} // namespace tokisuji

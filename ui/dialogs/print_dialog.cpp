#include "ui/dialogs/print_dialog.h"

#include "ui/dialogs/page_preview.h"
#include "ui/dialogs/print_run.h"
#include "ui/dialogs/progress.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/recipe_bar.h"
#include "ui/dialogs/section_list.h"
#include "ui/print/font_coverage.h"
#include "ui/print/option_ids.h"
#include "ui/printer/printer_dialog.h"
#include "ui/text/lists.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tokisuji {

PrintDialog::PrintDialog(const Library& library, const Game& game, const Settings& settings,
                         const RecipeBook& recipes, const Recipe& last, QWidget* parent)
    : QDialog(parent), library_(library), game_(game),
      sections_(new SectionList(library, game, settings, last)),
      recipes_(new RecipeBar(recipes, [this] { return recipe(); })), preview_(new PagePreview),
      title_(new QLineEdit), paper_(new QComboBox), perPage_(new QComboBox),
      answers_(new QComboBox), shortfalls_(new QLabel)
{
    setWindowTitle(tr("Print"));
    shortfalls_->setObjectName("shortfalls");
    shortfalls_->setWordWrap(true);
    shortfalls_->setTextFormat(Qt::PlainText);
    shortfalls_->setStyleSheet("color: " + settings.theme().mistake.name());

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(22, 16, 22, 14);
    grid->setHorizontalSpacing(26);
    grid->setVerticalSpacing(10);
    grid->addWidget(sections_, 0, 0);
    grid->addLayout(newPageForm(), 1, 0);
    grid->addLayout(newSwitches(), 2, 0);
    grid->addWidget(recipes_, 3, 0);
    grid->addWidget(preview_, 0, 1, 4, 1);
    auto* foot = new QHBoxLayout;
    grid->addLayout(foot, 4, 0, 1, 2);
    foot->addWidget(shortfalls_, 1);
    foot->addWidget(newButtons(), 0, Qt::AlignBottom);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);
    grid->setColumnMinimumWidth(0, 380);
    outputs_.last()->setDefault(true);
    resize(960, 700);

    connect(sections_, &SectionList::changed, this, &PrintDialog::showPlan);
    connect(recipes_, &RecipeBar::changed, this, &PrintDialog::showPlan);
    connect(recipes_, &RecipeBar::picked, this, [this](const Recipe& picked) {
        sections_->setSections(picked);
        setOptions(picked.options);
    });
    connect(preview_, &PagePreview::gatheredChanged, this, &PrintDialog::showShortfalls);
    setOptions(last.options);
    showPlan();
}

void PrintDialog::pickRecipe(const QString& name)
{
    recipes_->pick(name);
}

Recipe PrintDialog::recipe() const
{
    const Plan shown = sections_->plan();
    return {shown.sections, options(), shown.rising};
}

PrintOptions PrintDialog::localOptions()
{
    PrintOptions options;
    if (QLocale::system().measurementSystem() == QLocale::ImperialUSSystem) {
        options.paper = Paper::Letter;
    }
    return options;
}

QLayout* PrintDialog::newPageForm()
{
    title_->setPlaceholderText(Booklet().title());
    paper_->addItems({"A4", "A5", "B5 (JIS)", tr("Letter")});
    for (const PerPage each : allPerPage) {
        perPage_->addItem(QString::number(static_cast<int>(each)));
    }
    answers_->addItems({tr("At the back"), tr("None"), tr("In a separate answer key"),
                        tr("In the recipe's next issue")});
    title_->setObjectName("title");
    paper_->setObjectName("paper");
    answers_->setObjectName("answers");
    connect(title_, &QLineEdit::textChanged, this, &PrintDialog::showOptions);
    for (const QComboBox* list : {paper_, perPage_, answers_}) {
        connect(list, &QComboBox::currentIndexChanged, this, &PrintDialog::showOptions);
    }
    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("&Title:"), title_);
    auto* sheet = new QFormLayout;
    sheet->addRow(tr("Puzzles on a pa&ge:"), perPage_);
    auto* row = new QHBoxLayout;
    row->addWidget(paper_, 1);
    row->addLayout(sheet);
    auto* paperLabel = new QLabel(tr("Pape&r:"));
    paperLabel->setBuddy(paper_);
    form->addRow(paperLabel, row);
    form->addRow(tr("&Answers:"), answers_);
    return form;
}

QLayout* PrintDialog::newSwitches()
{
    const std::initializer_list<std::pair<QString, bool PrintOptions::*>> choices{
        {tr("&Large print"), &PrintOptions::largePrint},
        {tr("&Folded booklet"), &PrintOptions::folded},
        {tr("Co&ver"), &PrintOptions::cover},
        {tr("Name, &date and time"), &PrintOptions::fields},
        {tr("&QR codes"), &PrintOptions::codes},
        {tr("Candidat&es"), &PrintOptions::marks},
        {tr("&Hints at the back"), &PrintOptions::nudges},
        {tr("&Worked solutions"), &PrintOptions::worked}};
    constexpr int rows = 4;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(6);
    for (int index = 0; const auto& [label, member] : choices) {
        auto* box = new QCheckBox(label);
        box->setObjectName(idAmong(printSwitchIds, member));
        connect(box, &QCheckBox::toggled, this, &PrintDialog::showOptions);
        grid->addWidget(box, index % rows, index / rows);
        switches_.emplace_back(box, member);
        ++index;
    }
    return grid;
}

QWidget* PrintDialog::newButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    outputs_ = {buttons->addButton(tr("&Save as PDF…"), QDialogButtonBox::ActionRole),
                buttons->addButton(tr("&Print…"), QDialogButtonBox::AcceptRole)};
    outputs_.first()->setObjectName("savePdf");
    outputs_.last()->setObjectName("print");
    connect(outputs_.first(), &QPushButton::clicked, this, &PrintDialog::exportPdf);
    connect(outputs_.last(), &QPushButton::clicked, this, &PrintDialog::print);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return buttons;
}

PrintOptions PrintDialog::options() const
{
    PrintOptions options{title_->text(), allPapers.at(paper_->currentIndex()),
                         allPerPage.at(perPage_->currentIndex())};
    options.answers = static_cast<AnswerPlace>(answers_->currentIndex());
    for (const auto& [box, member] : switches_) {
        options.*member = box->isChecked();
    }
    return options;
}

void PrintDialog::setOptions(const PrintOptions& options)
{
    title_->setText(options.title);
    paper_->setCurrentIndex(static_cast<int>(options.paper));
    perPage_->setCurrentText(QString::number(static_cast<int>(options.perPage)));
    answers_->setCurrentIndex(static_cast<int>(options.answers));
    for (const auto& [box, member] : switches_) {
        box->setChecked(options.*member);
    }
}

Plan PrintDialog::plan() const
{
    Plan plan = sections_->plan();
    recipes_->applyTo(plan);
    return plan;
}

void PrintDialog::showPlan()
{
    preview_->setPlan(plan());
    showOptions();
}

void PrintDialog::showOptions()
{
    perPage_->setEnabled(!options().largePrint);
    preview_->setOptions(options());
    showShortfalls();
}

void PrintDialog::showShortfalls()
{
    const Gathered* gathered = preview_->gathered();
    QStringList notices = gathered != nullptr ? gathered->shortfalls : QStringList();
    notices << missingCharactersNotice(title_->text());
    const bool losesAnswers = options().answers == AnswerPlace::NextIssue && !recipes_->hasRecipe();
    if (losesAnswers) {
        notices << tr(
            "Only a recipe has a next issue. Keep this as one, or put the answers elsewhere.");
    }
    notices.removeAll(QString());
    shortfalls_->setText(joinSentences(notices));
    for (QPushButton* button : outputs_) {
        button->setEnabled(!losesAnswers &&
                           (gathered == nullptr || !gathered->booklet.puzzles.empty()));
    }
}

void PrintDialog::exportPdf()
{
    QString name = options().title.simplified().left(60).replace(u'/', u'-');
    name = name.isEmpty() ? "tokisuji" : name;
    if (recipes_->hasRecipe()) {
        name += u'-' + QString::number(recipes_->nextIssue());
    }
    const QString path =
        askWhereToSave(this, tr("Save as PDF"), tr("PDF files (*.pdf)"), name + ".pdf");
    if (!path.isEmpty()) {
        saveTo(path, options(), {});
    }
}

void PrintDialog::print()
{
    PrintOptions chosen = options();
    Destination destination;
    QPageSize wanted;
    {
        QPrinter printer;
        printer.setDocName(Booklet{{}, chosen}.title());
        PrinterDialog dialog(printer, chosen, this);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        destination = dialog.destination();
        wanted = dialog.paper();
    }
    const QPageSize& loaded = destination.paper.size;
    if (!loaded.isEquivalentTo(wanted) &&
        !confirm(this,
                 tr("“%1” does not take %2 paper. Lay the pages out for %3 instead?")
                     .arg(destination.printer, wanted.name(), loaded.name()),
                 tr("&Print"))) {
        return;
    }
    chosen.inPrinter = destination.paper;
    if (!hasRoomForPages(chosen)) {
        showProblem(this, tr("The pages cannot be laid out on %1 paper. Each must be upright, with "
                             "at least 70 × 100 mm inside its margins.")
                              .arg(loaded.name()));
    } else if (destination.isFile()) {
        saveTo(destination.file, chosen, destination.pages);
    } else {
        sendTo(destination, chosen);
    }
}

void PrintDialog::saveTo(const QString& path, const PrintOptions& chosen, const PageChoice& pages)
{
    report_ = QStringList{tr("Saved as %1.").arg(path)};
    QString keyPath;
    if (chosen.answers == AnswerPlace::Apart) {
        keyPath = keyPathBeside(path);
        if (QFileInfo::exists(keyPath) &&
            !confirm(this, tr("%1 exists. Replace it with the answer key?").arg(keyPath),
                     tr("&Replace"))) {
            return;
        }
        report_ << tr("The answer key is %1.").arg(keyPath);
    }
    const auto save = [&](const Booklet& booklet, const ProgressReport& progress) {
        return savePdf(booklet, path, progress, keyPath, pages);
    };
    // A file that was finished before the cancelling reached it stands.
    if (produce(chosen, save) != Outcome::Failed) {
        finish();
    }
}

void PrintDialog::sendTo(const Destination& destination, const PrintOptions& chosen)
{
    PrintRun run(destination);
    if (produce(chosen, std::bind_front(&PrintRun::prepare, &run)) != Outcome::Done) {
        return;
    }
    if (const QString refusal = run.sendFirst(); !refusal.isEmpty()) {
        showProblem(this, refusal);
        return;
    }
    // Otherwise the dialog stays, with the same puzzles, for another try.
    if (run.sendRest(this)) {
        report_ = run.report();
        finish();
    }
}

PrintDialog::Outcome PrintDialog::produce(const PrintOptions& chosen, const Output& output)
{
    preview_->pause();
    made_.reset();
    if (preview_->gathered() != nullptr) {
        made_ = *preview_->gathered();
    }
    QString failure;
    const auto work = [&, planned = plan()](Job& job) {
        const ProgressReport progress{std::bind_front(&Job::report, &job), job.stop.get_token()};
        if (!made_) {
            made_ = planned.gather(progress);
        }
        if (!made_ || made_->booklet.puzzles.empty()) {
            failure = tr("There is nothing to print yet.");
            return;
        }
        made_->booklet.options = chosen;
        failure = output(made_->booklet, progress);
    };
    const bool cancelled = !runWithProgress(this, tr("Making the pages…"), 0, work);
    showOptions();
    if (failure.isEmpty()) {
        return cancelled ? Outcome::DoneThoughCancelled : Outcome::Done;
    }
    if (!cancelled) {
        showProblem(this, failure);
    }
    return Outcome::Failed;
}

void PrintDialog::finish()
{
    const Booklet& booklet = made_->booklet;
    report_ << made_->shortfalls;
    recipes_->record(*made_);
    // The game in hand is in the library already.
    if (booklet.puzzles.size() > 1 || booklet.puzzles.front().givens() != game_.sheet().givens) {
        try {
            report_ << tr("The puzzles are in the library as the collection “%1”.")
                           .arg(keepInLibrary(booklet, library_.collections()));
        } catch (const LibraryError& error) {
            showProblem(this, error.cause());
        }
    }
    accept();
}

} // namespace tokisuji

#include "ui/dialogs/section_list.h"

#include "core/formats/qt_notation.h"
#include "core/import/importer.h"
#include "ui/dialogs/await_puzzle.h"
#include "ui/dialogs/kind_picker.h"
#include "ui/dialogs/order_dialog.h"
#include "ui/dialogs/progress.h"
#include "ui/dialogs/prompts.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/text/orders.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace tokisuji {
namespace {

constexpr int mostInSection = PlannedSection::mostPuzzles;

/// The levels, and then the techniques of the classic grid. The order dialog has the others.
std::vector<Order> quickOrders()
{
    std::vector<Order> orders;
    orders.reserve(allLevels.size() + ladder().size());
    for (const Level level : allLevels) {
        orders.push_back({.level = level});
    }
    for (const TechniqueInfo& info : ladderOf(Rules())) {
        if (!isAlmostNeverRequired(info.technique)) {
            orders.push_back({.required = info.technique});
        }
    }
    return orders;
}

} // namespace

SectionList::SectionList(const Library& library, const Game& game, const Settings& settings,
                         const Recipe& last)
    : library_(library), game_(game), settings_(settings), list_(new QListWidget),
      grid_(new KindButton(settings.get().kind)), kind_(new QComboBox), count_(new QSpinBox),
      remove_(new QPushButton(tr("Re&move"))), rising_(new QCheckBox(tr("In r&ising difficulty")))
{
    list_->setObjectName("sections");
    list_->setAccessibleName(tr("Sections"));
    list_->setMinimumHeight(76);
    list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rising_->setChecked(last.rising);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(list_, 1);
    column->addWidget(grid_);
    column->addLayout(newQuickRow());
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    row->addWidget(rising_, 1);
    row->addWidget(newOtherButton(last.sections));
    row->addWidget(remove_);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    connect(remove_, &QPushButton::clicked, this, &SectionList::removeCurrent);
    connect(rising_, &QCheckBox::toggled, this, &SectionList::changed);
    findChild<QAction*>("currentPuzzle")->trigger();
    untouched_ = true;
}

QLayout* SectionList::newQuickRow()
{
    kind_->setObjectName("kind");
    kind_->setAccessibleName(tr("Level or technique"));
    kind_->setMaxVisibleItems(20);
    kind_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Order& order : quickOrders()) {
        kind_->addItem(order.level ? levelWithStars(order.level) : headingOf(order));
    }
    kind_->setCurrentIndex(static_cast<int>(settings_.get().level));
    // A grid that lacks the level gets the next one down that it has, or else its easiest.
    const auto suitLevel = [this] {
        const Level easiest = easiestLevelOf(grid_->kind());
        kind_->setCurrentIndex(std::max(kind_->currentIndex(), static_cast<int>(easiest)));
        for (Order order = quickTask().order; order.level > easiest && objectionTo(order);
             order = quickTask().order) {
            kind_->setCurrentIndex(kind_->currentIndex() - 1);
        }
    };
    suitLevel();
    connect(grid_, &KindButton::changed, this, suitLevel);
    count_->setObjectName("count");
    count_->setAccessibleName(tr("Number of puzzles"));
    count_->setRange(1, mostInSection);
    count_->setValue(static_cast<int>(PerPage::Six));
    auto* add = new QPushButton(tr("Add &new puzzles"));
    add->setObjectName("addNew");
    connect(add, &QPushButton::clicked, this,
            [this] { addUnlessRefused(PlannedSection::ofNew(quickTask())); });
    auto* row = new QHBoxLayout;
    row->addWidget(kind_, 1);
    row->addWidget(count_);
    row->addWidget(add);
    return row;
}

QPushButton* SectionList::newOtherButton(const std::vector<PlannedSection>& last)
{
    auto* button = new QPushButton(tr("Add &others") + QStringLiteral(" ▾"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const Game& game = game_;
    const auto addGame = [&](const char* name, const QString& label, const PuzzleState& state) {
        menu->addAction(label, this, [this, label, state] { add({label, std::vector{state}}); })
            ->setObjectName(name);
    };

    addGame("currentPuzzle", tr("The current puzzle"), game.puzzle());
    addGame("currentProgress", tr("The current puzzle, with my digits"), game.sheet().state());
    menu->addAction(tr("Puzzles to order…"), this, &SectionList::addFullOrder);
    QMenu* worksheets = menu->addMenu(tr("A worksheet on a technique"));
    worksheets->setObjectName("worksheets");
    fillWorksheetMenu(*worksheets);
    connect(grid_, &KindButton::changed, this,
            [this, worksheets] { fillWorksheetMenu(*worksheets); });
    if (!last.empty()) {
        menu->addAction(tr("New puzzles as last time"), this,
                        [this, last] {
                            std::ranges::for_each(last, std::bind_front(&SectionList::add, this));
                        })
            ->setObjectName("asLastTime");
    }
    menu->addAction(tr("From a file…"), this, &SectionList::addFile)->setObjectName("fromFile");
    QMenu* collections = menu->addMenu(tr("From a collection"));
    try {
        for (const Collection& collection : library_.collections().all()) {
            collections
                ->addAction(QString(collection.name).replace("&", "&&"), this,
                            [this, collection] { addCollection(collection); })
                ->setObjectName("fromCollection");
        }
    } catch (const LibraryError& error) {
        collections->addAction(error.cause())->setEnabled(false);
    }
    collections->setEnabled(!collections->isEmpty());
    return button;
}

/// On another grid, whether a technique applies depends on its regions, and the refusal says.
void SectionList::fillWorksheetMenu(QMenu& menu)
{
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const GridKind& kind = grid_->kind();
    std::map<Level, QMenu*> levels;
    for (const TechniqueInfo& info : ladder()) {
        const bool mayApply = info.traits().citesClues
                                  ? kind.hasClues()
                                  : !kind.isClassic() || info.appliesTo(Rules());
        if (!mayApply || isAlmostNeverRequired(info.technique)) {
            continue;
        }
        if (!levels.contains(info.level)) {
            levels[info.level] = menu.addMenu(levelWithStars(info.level));
        }
        const Order order = Order{.required = info.technique}.forKind(kind);
        levels[info.level]
            ->addAction(nameOf(info.technique), this,
                        [this, order] {
                            addUnlessRefused(PlannedSection::worksheet({order, count_->value()}));
                        })
            ->setObjectName(fromAscii(info.id));
    }
}

void SectionList::setSections(const Recipe& recipe)
{
    untouched_ = false;
    sections_ = recipe.sections;
    rising_->setChecked(recipe.rising);
    refresh();
}

Plan SectionList::plan() const
{
    return {sections_, seed_, rising_->isChecked()};
}

void SectionList::add(PlannedSection section)
{
    if (std::exchange(untouched_, false)) {
        sections_.clear();
    }
    auto* puzzles = std::get_if<std::vector<PuzzleState>>(&section.source);
    if (puzzles != nullptr && puzzles->size() > mostInSection) {
        puzzles->resize(mostInSection);
        showProblem(this, tr("A section holds at most %1 puzzles, so the rest were left out.")
                              .arg(QLocale().toString(mostInSection)));
    }
    sections_.push_back(std::move(section));
    refresh();
}

Workshop::Task SectionList::quickTask() const
{
    return {quickOrders().at(kind_->currentIndex()).forKind(grid_->kind()), count_->value()};
}

void SectionList::addUnlessRefused(const PlannedSection& section)
{
    const std::optional<QString> refusal =
        awaitRefusal(*this, std::get<Workshop::Task>(section.source).order);
    if (refusal == QString()) {
        add(section);
    } else if (refusal) {
        showProblem(this, *refusal);
    }
}

void SectionList::addFullOrder()
{
    OrderDialog dialog(quickTask(), tr("&Add"), settings_.theme(), this);
    if (dialog.exec() == QDialog::Accepted) {
        add(PlannedSection::ofNew(dialog.task()));
    }
}

void SectionList::addFile()
{
    const QString path = QFileDialog::getOpenFileName(this, tr("Add the puzzles of a file"));
    if (path.isEmpty()) {
        return;
    }
    const Source source = Source::file(path);
    if (!source.device) {
        showProblem(this, source.error);
        return;
    }
    std::vector<PuzzleState> puzzles;
    const auto keep = [&](const PuzzleState& state) {
        puzzles.push_back(state);
        return puzzles.size() <= mostInSection;
    };
    Import found;
    if (!runWithProgress(this, tr("Reading puzzles…"), 0, [&](Job& job) {
            found = importPuzzles(source, keep, std::bind_front(&Job::report, &job));
        })) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    if (found.skipped.count() > 0) {
        showProblem(this, joinSentences(found.skipped.sentences(name)));
    }
    if (!puzzles.empty()) {
        add({name, std::move(puzzles)});
    }
}

void SectionList::addCollection(const Collection& collection)
{
    try {
        std::vector<PuzzleState> puzzles;
        for (int index = 0; index < std::min(collection.size, mostInSection + 1); ++index) {
            // One that is damaged goes in empty, and is reported with any other improper puzzle.
            puzzles.push_back(
                library_.collections().puzzle({collection.id, index}).value_or(PuzzleState()));
        }
        add({collection.name, std::move(puzzles)});
    } catch (const LibraryError& error) {
        showProblem(this, error.cause());
    }
}

void SectionList::removeCurrent()
{
    untouched_ = false;
    if (list_->currentRow() >= 0) {
        sections_.erase(sections_.begin() + list_->currentRow());
        refresh();
    }
}

void SectionList::refresh()
{
    list_->clear();
    for (const PlannedSection& section : sections_) {
        list_->addItem(
            QStringLiteral("%1 × %2").arg(section.name, QString::number(section.size())));
    }
    list_->setCurrentRow(list_->count() - 1);
    remove_->setEnabled(!sections_.empty());
    emit changed();
}

} // namespace tokisuji

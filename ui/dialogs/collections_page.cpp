#include "ui/dialogs/collections_page.h"

#include "ui/dialogs/progress.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/thumbnail_list.h"
#include "ui/text/kinds.h"
#include "ui/text/names.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace tokisuji {
namespace {

QString appraisalInWords(const std::optional<Appraisal>& appraisal)
{
    if (!appraisal) {
        return QStringLiteral("…");
    }
    const QString rating = QString::number(appraisal->rating.value(), 'f', 1);
    switch (appraisal->kind) {
    case Appraisal::Kind::Rated:
        return nameOf(appraisal->level) + " · " + rating;
    case Appraisal::Kind::AtLeast:
        return CollectionsPage::tr("Rated %1 or more").arg(rating);
    case Appraisal::Kind::SeveralSolutions:
        return CollectionsPage::tr("Several solutions");
    case Appraisal::Kind::NoSolution:
        return CollectionsPage::tr("No solution");
    case Appraisal::Kind::Unknown:
        break;
    }
    return CollectionsPage::tr("Too slow to rate");
}

/// Once solved, a puzzle stays so, whatever becomes of later attempts.
Thumbnail puzzleThumbnail(const Library& library, Shelf& shelf, InCollection place)
{
    const std::optional<GameId> solved = library.games().firstSolved(place);
    Thumbnail tile{
        .position = {}, .title = {}, .details = {appraisalInWords(shelf.appraisalOf(place))}};
    if (const std::optional<GameId> id = solved ? solved : library.games().find(place)) {
        const GameSummary game = library.games().summary(*id);
        const QString time = clockText(game.solvedIn.value_or(game.elapsed));
        tile.position = game.position;
        tile.details << (solved ? CollectionsPage::tr("Solved in %1").arg(time)
                                : CollectionsPage::tr("In progress"));
    } else {
        tile.position = library.collections().puzzle(place).value_or(PuzzleState());
    }
    tile.title = withKind(GridKind::of(tile.position.rules()),
                          CollectionsPage::tr("No. %1").arg(place.index + 1));
    return tile;
}

QLabel* newLabelFor(QWidget* buddy, const QString& text)
{
    auto* label = new QLabel(text);
    label->setBuddy(buddy);
    return label;
}

} // namespace

CollectionsPage::CollectionsPage(const Library& library, const GameSession& session, Shelf& shelf,
                                 const Theme& theme)
    : library_(library), session_(session), shelf_(shelf), names_(new QComboBox),
      sorting_(new QComboBox), sortingLimit_(new QLabel), number_(new QSpinBox),
      previous_(new QPushButton(QStringLiteral("◀"))), next_(new QPushButton(QStringLiteral("▶"))),
      puzzles_(new ThumbnailList(theme, 2)), tools_(newTools())
{
    auto* import = new QPushButton(tr("&Import…"));
    import->setAutoDefault(false);
    names_->setAccessibleName(tr("Collection"));
    names_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    puzzles_->setObjectName("puzzles");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(names_, 0, 0);
    grid->addWidget(import, 0, 1);
    grid->addWidget(tools_, 1, 0, 1, 2);
    grid->addWidget(puzzles_, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    setFocusProxy(puzzles_);

    connect(import, &QPushButton::clicked, this, &CollectionsPage::importWanted);
    connect(names_, &QComboBox::currentIndexChanged, this, &CollectionsPage::showCollection);
    connect(sorting_, &QComboBox::activated, this, &CollectionsPage::sort);
    connect(number_, &QSpinBox::valueChanged, this, [this](int number) {
        puzzles_->setCurrent(shelf_.rowOf({collection().id, number - 1}));
    });
    connect(puzzles_, &QListView::doubleClicked, this, &CollectionsPage::playWanted);
    connect(puzzles_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &CollectionsPage::followSelection);
    // Painting asks for the next rating, so only tiles in view are rated.
    connect(&shelf, &Shelf::appraised, puzzles_->viewport(), qOverload<>(&QWidget::update));
}

QWidget* CollectionsPage::newTools()
{
    sorting_->setObjectName("sorting");
    sorting_->addItems({tr("By number"), tr("Easiest first"), tr("Hardest first")});
    sortingLimit_->setObjectName("sortingLimit");
    sortingLimit_->setText(
        tr("Up to %1 puzzles can be sorted.").arg(QLocale().toString(Shelf::mostToSort)));
    sortingLimit_->setWordWrap(true);
    setKind(sortingLimit_, "faint");
    number_->setObjectName("number");
    number_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number_->setAlignment(Qt::AlignRight);
    number_->setMinimumWidth(fontMetrics().horizontalAdvance(QStringLiteral("000000000")));
    previous_->setObjectName("previousPuzzle");
    previous_->setAccessibleName(tr("Previous puzzle"));
    next_->setObjectName("nextPuzzle");
    next_->setAccessibleName(tr("Next puzzle"));

    auto* tools = new QWidget;
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    row->addWidget(newLabelFor(sorting_, tr("Sor&t:")));
    row->addWidget(sorting_);
    row->addWidget(sortingLimit_, 1);
    row->addStretch();
    row->addWidget(newLabelFor(number_, tr("&Go to number:")));
    row->addWidget(number_);
    for (QPushButton* button : {previous_, next_}) {
        const QKeySequence keys(Qt::ALT | (button == next_ ? Qt::Key_Right : Qt::Key_Left));
        button->setAutoDefault(false);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(QStringLiteral("%1 (%2)").arg(button->accessibleName(),
                                                         keys.toString(QKeySequence::NativeText)));
        row->addWidget(button);
        connect(new QShortcut(keys, button), &QShortcut::activated, button, &QPushButton::click);
        connect(button, &QPushButton::clicked, this, [this, by = button == next_ ? 1 : -1] {
            puzzles_->setCurrent(puzzles_->current().value_or(0) + by);
        });
    }
    return tools;
}

void CollectionsPage::reload()
{
    collections_ = library_.collections().all();
    {
        const QSignalBlocker quiet(names_);
        const auto* inHand = std::get_if<InCollection>(&session_.origin());
        names_->clear();
        for (const Collection& each : collections_) {
            names_->addItem(tr("%1 (%2 puzzles)").arg(each.name, QLocale().toString(each.size)));
            if (inHand != nullptr && inHand->collection == each.id) {
                names_->setCurrentIndex(names_->count() - 1);
            }
        }
    }
    names_->setEnabled(!collections_.empty());
    tools_->setVisible(!collections_.empty());
    showCollection();
}

Collection CollectionsPage::collection() const
{
    const int chosen = names_->currentIndex();
    return chosen >= 0 ? collections_.at(chosen) : Collection{};
}

std::optional<InCollection> CollectionsPage::selected() const
{
    const std::optional<int> row = puzzles_->current();
    return row ? std::optional(shelf_.puzzleInRow(collection().id, *row)) : std::nullopt;
}

void CollectionsPage::showCollection()
{
    const Collection shown = collection();
    shelf_.stopAppraising();
    sorting_->setEnabled(shown.size <= Shelf::mostToSort);
    sortingLimit_->setVisible(!sorting_->isEnabled());
    {
        const QSignalBlocker quiet(number_);
        number_->setRange(1, std::max(1, shown.size));
    }
    try {
        showPuzzles(shelf_.placeIn(shown.id));
    } catch (const LibraryError&) {
        showPuzzles({shown.id, 0}); // The tiles will say what is wrong.
    }
}

void CollectionsPage::showPuzzles(InCollection current)
{
    const CollectionId id = current.collection;
    sorting_->setCurrentIndex(static_cast<int>(shelf_.sortingOf(id)));
    puzzles_->showItems(
        collection().size,
        [this, id](int row) {
            return puzzleThumbnail(library_, shelf_, shelf_.puzzleInRow(id, row));
        },
        tr("Import a file of many puzzles to play through them here."));
    puzzles_->setCurrent(shelf_.rowOf(current));
    followSelection();
}

void CollectionsPage::sort()
{
    const CollectionId id = collection().id;
    const auto sorting = static_cast<Shelf::Sorting>(sorting_->currentIndex());
    const auto appraiser = [this](const QStringList& lines) {
        Appraisals found;
        runWithProgress(
            this, tr("Rating the puzzles…"), static_cast<int>(lines.size()), [&](Job& job) {
                found =
                    appraiseAll(lines, job.stop.get_token(), [&job](int done) { job.done = done; });
            });
        return found;
    };
    try {
        if (sorting != shelf_.sortingOf(id) && shelf_.sort(id, sorting, appraiser)) {
            showPuzzles(shelf_.puzzleInRow(id, 0));
        }
    } catch (const LibraryError& error) {
        showProblem(this, error.cause());
    }
    sorting_->setCurrentIndex(static_cast<int>(shelf_.sortingOf(id)));
}

void CollectionsPage::followSelection()
{
    const int row = puzzles_->current().value_or(0);
    previous_->setEnabled(row > 0);
    next_->setEnabled(row + 1 < collection().size);
    if (const std::optional<InCollection> place = selected();
        place && number_->value() != place->index + 1) {
        const QSignalBlocker quiet(number_);
        number_->setValue(place->index + 1);
    }
    emit selectionChanged();
}

} // namespace tokisuji

#include "ui/dialogs/library_dialog.h"

#include "ui/dialogs/collections_page.h"
#include "ui/dialogs/prompts.h"
#include "ui/dialogs/statistics_table.h"
#include "ui/dialogs/thumbnail_list.h"
#include "ui/text/kinds.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace tokisuji {
namespace {

QString shortDate(QDate date)
{
    return date.toString(currentLanguage() == Language::Japanese ? "yyyy/M/d" : "yyyy-MM-dd");
}

Thumbnail gameThumbnail(const GameSummary& game)
{
    const auto* daily = std::get_if<Daily>(&game.origin);
    const QString date = daily != nullptr
                             ? LibraryDialog::tr("Daily %1").arg(shortDate(daily->date))
                             : shortDate(game.playedAt.date());
    return {game.position,
            withKind(GridKind::of(game.position.rules()), levelWithStars(game.level)),
            {date + " · " + clockText(game.elapsed)}};
}

} // namespace

LibraryDialog::LibraryDialog(const Library& library, const GameSession& session, Shelf& shelf,
                             const Theme& theme, Page page, QWidget* parent)
    : QDialog(parent), library_(library), session_(session), tabs_(new QTabWidget),
      unfinished_{new ThumbnailList(theme, 1)}, finished_{new ThumbnailList(theme, 1)},
      collections_(new CollectionsPage(library, session, shelf, theme)),
      statistics_(new StatisticsTable)
{
    setWindowTitle(tr("Library"));
    unfinished_.list->setObjectName("unfinished");
    finished_.list->setObjectName("finished");
    tabs_->addTab(unfinished_.list, tr("&Unfinished"));
    tabs_->addTab(finished_.list, tr("&Finished"));
    tabs_->addTab(collections_, tr("C&ollections"));
    tabs_->addTab(statistics_, tr("&Statistics"));
    tabs_->setCurrentIndex(static_cast<int>(page));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    remove_ = buttons->addButton(QString(), QDialogButtonBox::ResetRole);
    remove_->setObjectName("delete");
    play_ = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    play_->setObjectName("play");
    review_ = buttons->addButton(tr("&Review…"), QDialogButtonBox::ActionRole);
    review_->setObjectName("review");
    review_->setAutoDefault(false);
    remove_->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs_);
    column->addWidget(buttons);
    resize(742, 650);
    play_->setDefault(true);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(play_, &QPushButton::clicked, this, &LibraryDialog::play);
    connect(review_, &QPushButton::clicked, this, [this] {
        choice_ = WantsReview{std::get<GameId>(selected())};
        accept();
    });
    connect(remove_, &QPushButton::clicked, this, &LibraryDialog::removeSelected);
    connect(tabs_, &QTabWidget::currentChanged, this, [this] {
        if (!tabs_->tabBar()->hasFocus()) {
            tabs_->currentWidget()->setFocus();
        }
        updateButtons();
    });
    connect(collections_, &CollectionsPage::selectionChanged, this, &LibraryDialog::updateButtons);
    connect(collections_, &CollectionsPage::playWanted, this, &LibraryDialog::play);
    connect(collections_, &CollectionsPage::importWanted, this, [this] {
        choice_ = WantsImport{};
        accept();
    });
    for (const ThumbnailList* list : {unfinished_.list, finished_.list}) {
        connect(list, &QListView::doubleClicked, this, &LibraryDialog::play);
        connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this,
                &LibraryDialog::updateButtons);
    }
    reload();
    tabs_->currentWidget()->setFocus();
}

void LibraryDialog::reload()
{
    try {
        showGames(unfinished_, false, tr("No unfinished games."));
        showGames(finished_, true, tr("Games that you solve will be kept here."));
        statistics_->fill(library_);
        collections_->reload();
    } catch (const LibraryError& error) {
        showProblem(this, error.cause());
    }
    updateButtons();
}

void LibraryDialog::showGames(GamesPage& page, bool finished, const QString& whenEmpty)
{
    page.ids = library_.games().ids(finished);
    page.list->showItems(
        static_cast<int>(page.ids.size()),
        [this, &page](int index) {
            return gameThumbnail(library_.games().summary(page.ids.at(index)));
        },
        whenEmpty);
}

LibraryDialog::Choice LibraryDialog::selected() const
{
    for (const GamesPage* page : {&unfinished_, &finished_}) {
        const std::optional<int> index = page->list->current();
        if (tabs_->currentWidget() == page->list && index) {
            return page->ids.at(*index);
        }
    }
    const std::optional<InCollection> place = collections_->selected();
    if (tabs_->currentWidget() == collections_ && place) {
        return *place;
    }
    return {};
}

void LibraryDialog::updateButtons()
{
    const Choice item = selected();
    const auto* game = std::get_if<GameId>(&item);
    const bool any = !std::holds_alternative<std::monostate>(item);
    play_->setEnabled(any);
    review_->setEnabled(game != nullptr);
    remove_->setEnabled(any && (game == nullptr || *game != session_.id()));
    remove_->setText(tabs_->currentWidget() == collections_ ? tr("&Delete collection…")
                                                            : tr("&Delete game…"));
}

void LibraryDialog::play()
{
    choice_ = selected();
    accept();
}

void LibraryDialog::removeSelected()
{
    const Choice item = selected();
    try {
        if (const auto* game = std::get_if<GameId>(&item)) {
            if (confirm(this, tr("Delete this game for good? It will leave the statistics too."),
                        tr("Delete"))) {
                library_.games().remove(*game);
            }
        } else if (confirm(this, tr("Delete this collection? Your games from it will stay."),
                           tr("Delete"))) {
            library_.collections().remove(std::get<InCollection>(item).collection);
        }
    } catch (const LibraryError& error) {
        showProblem(this, error.cause());
    }
    reload();
}

} // namespace tokisuji

#include "ui/learn/review_dialog.h"

#include "ui/learn/timeline.h"
#include "ui/text/review_words.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/card_view.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace tokisuji {

ReviewDialog::ReviewDialog(const Settings& settings, const SavedGame& saved, QWidget* parent)
    : QDialog(parent), theme_(settings.theme()), recap_(settings, saved), board_(new BoardView),
      timeline_(new Timeline(theme_)), list_(new QListWidget), card_(new CardView),
      panel_(new QWidget)
{
    setWindowTitle(tr("Review"));
    list_->setAccessibleName(tr("Moments of the game"));
    list_->setStyleSheet("QListView { border: none; background: transparent } "
                         "QListView::item { padding: 3px 6px }");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::TabFocus);
    auto* left = new QVBoxLayout;
    left->addWidget(board_, 1);
    left->addWidget(timeline_);
    auto* right = new QVBoxLayout(panel_);
    right->setContentsMargins({});
    right->addWidget(card_, 3);
    right->addWidget(list_, 2);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->addLayout(left, 1);
    row->addWidget(panel_);
    connectParts();
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    setMinimumSize(720, 480);
    resize(QSize(1120, 760).boundedTo(screen()->availableSize() - QSize(0, 40)));
    refresh();
    card_->setFocus();
}

void ReviewDialog::connectParts()
{
    for (const auto& [key, action] : {std::pair(Qt::Key_H, Card::Action::Advance),
                                      {Qt::Key_T, Card::Action::TurnOver},
                                      {Qt::Key_L, Card::Action::LastStage}}) {
        connect(new QShortcut(key, this), &QShortcut::activated, this,
                [this, action] { recap_.perform(action); });
    }
    connect(new QShortcut(Qt::SHIFT | Qt::Key_H, this), &QShortcut::activated, &recap_,
            &Recap::back);
    connect(board_, &BoardView::enterPressed, this,
            [this] { recap_.perform(Card::Action::Advance); });
    connect(board_, &BoardView::arrowPressed, this, [this](Direction direction) {
        direction.across != 0 ? recap_.goTo(recap_.point() + direction.across)
                              : recap_.turnTo(recap_.page().value_or(0) + direction.down);
    });
    connect(card_, &CardView::chosen, &recap_, &Recap::perform);
    connect(card_, &CardView::backPressed, &recap_, &Recap::back);
    connect(timeline_, &QSlider::valueChanged, &recap_, &Recap::goTo);
    connect(list_, &QListWidget::currentRowChanged, &recap_, &Recap::turnTo);
    connect(&recap_, &Recap::changed, this, &ReviewDialog::refresh);
    connect(&recap_, &Recap::finished, this, &QDialog::accept);
}

void ReviewDialog::listFindings(const Review& review)
{
    list_->addItem(tr("Your game"));
    for (const Finding& finding : review.findings) {
        auto* item =
            new QListWidgetItem(QStringLiteral("%1  %2 (%3)")
                                    .arg(signOf(finding), headlineOf(finding), whenOf(finding)),
                                list_);
        item->setForeground(colourOf(finding, theme_));
    }
    list_->addItem(tr("One thing to practise"));
    timeline_->mark(review);
}

void ReviewDialog::refresh()
{
    const QSignalBlocker quietList(list_);
    const QSignalBlocker quietTimeline(timeline_);
    if (recap_.review() != nullptr && list_->count() == 0) {
        listFindings(*recap_.review());
    }
    list_->setCurrentRow(recap_.page().value_or(-1));
    timeline_->setValue(recap_.point());
    board_->display(recap_.scene(), theme_);
    card_->display(recap_.card());
}

void ReviewDialog::keyPressEvent(QKeyEvent* event)
{
    if (!board_->handleKey(*event)) {
        QDialog::keyPressEvent(event);
    }
}

void ReviewDialog::resizeEvent(QResizeEvent* event)
{
    QDialog::resizeEvent(event);
    panel_->setFixedWidth(std::clamp(width() * 2 / 5, 320, 520));
    card_->setScale(panel_->width() / 450.0);
}

std::optional<Technique> showReview(const Settings& settings, const SavedGame& saved,
                                    QWidget* parent)
{
    std::optional<Technique> chosen;
    ReviewDialog dialog(settings, saved, parent);
    QObject::connect(&dialog.recap(), &Recap::finished, &dialog,
                     [&chosen](std::optional<Technique> homework) { chosen = homework; });
    dialog.exec();
    return chosen;
}

} // namespace tokisuji

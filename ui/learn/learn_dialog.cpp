#include "ui/learn/learn_dialog.h"

#include "ui/learn/lesson_list.h"
#include "ui/learn/lesson_text.h"
#include "ui/learn/practice_tools.h"
#include "ui/session/course.h"
#include "ui/text/names.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/card_view.h"
#include "ui/widgets/look.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QListView>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTabBar>
#include <QTextBrowser>

#include <algorithm>

namespace tokisuji {

LearnDialog::LearnDialog(Study& study, const Learner& learner, const Theme& theme, QWidget* parent)
    : QDialog(parent), theme_(theme), study_(study),
      lessons_(new LessonList(study, learner, theme, this)), list_(new QListView),
      shortList_(new QComboBox), techniques_(new QComboBox), pages_(new QTabBar),
      board_(new BoardView), text_(new QTextBrowser),
      toExample_(new QPushButton(tr("Step through the example (H)"))), card_(new CardView),
      panel_(new QWidget)
{
    setWindowTitle(tr("Learn"));
    list_->setModel(lessons_);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setAccessibleName(tr("Lessons"));
    list_->setStyleSheet("QListView { border: none; background: transparent; outline: none } "
                         "QListView::item { padding: 3px 6px }");
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setWordWrap(true);
    shortList_->setModel(lessons_);
    shortList_->setAccessibleName(tr("Lessons"));
    techniques_->setObjectName("technique");
    techniques_->setAccessibleName(tr("Technique"));
    for (const QString& name : {tr("Lesson"), tr("Example"), tr("Practice"), tr("Puzzle")}) {
        pages_->addTab(name);
    }
    pages_->setDrawBase(false);
    pages_->setFocusPolicy(Qt::TabFocus);
    setKind(text_, "card");
    text_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setKind(toExample_, "primary");
    toExample_->setObjectName("toExample");
    layOut();
    connectParts();
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    setMinimumSize(720, 480);
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() - QSize(0, 40)));
    study_.turnTo(Study::Page::Text);
}

void LearnDialog::layOut()
{
    auto* column = new QVBoxLayout(panel_);
    column->setContentsMargins({});
    column->addWidget(shortList_);
    column->addWidget(pages_);
    column->addWidget(techniques_);
    column->addWidget(text_, 1);
    column->addWidget(toExample_);
    column->addWidget(card_, 1);
    column->addWidget(new PracticeTools(study_, *board_));
    auto* row = new QHBoxLayout(this);
    row->setSpacing(14);
    row->addWidget(list_);
    row->addWidget(board_, 1);
    row->addWidget(panel_);
    list_->setFixedWidth(220);
}

void LearnDialog::connectParts()
{
    const auto on = [this](const QKeySequence& keys, Card::Action action) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this,
                [this, action] { study_.perform(action); });
    };
    on(Qt::Key_H, Card::Action::Advance);
    on(Qt::Key_T, Card::Action::TurnOver);
    on(Qt::Key_L, Card::Action::LastStage);
    on(Qt::Key_N, Card::Action::Nudge);
    on(Qt::Key_Y, Card::Action::Nudge);
    connect(new QShortcut(Qt::SHIFT | Qt::Key_H, this), &QShortcut::activated, &study_,
            &Study::back);
    const auto advance = [this] { study_.perform(Card::Action::Advance); };
    connect(toExample_, &QPushButton::clicked, this, advance);
    connect(board_, &BoardView::enterPressed, this, advance);
    connect(card_, &CardView::chosen, &study_, &Study::perform);
    connect(card_, &CardView::backPressed, &study_, &Study::back);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { lessons_->openRow(index.row()); });
    connect(shortList_, &QComboBox::activated, lessons_, &LessonList::openRow);
    connect(techniques_, &QComboBox::activated, this, [this](int index) {
        study_.open(study_.lesson(), study_.lesson().techniques.at(index));
    });
    connect(pages_, &QTabBar::currentChanged, this, [this](int index) {
        study_.turnTo(static_cast<Study::Page>(index));
        // A click on a tab leaves the focus where it was, and the list would swallow digit keys.
        if (study_.page() == Study::Page::Practice && list_->hasFocus()) {
            board_->setFocus();
        }
    });
    // The list would swallow the digit keys of an exercise.
    connect(list_, &QListView::clicked, this, [this] {
        if (study_.page() == Study::Page::Practice) {
            board_->setFocus();
        }
    });
    connect(&study_, &Study::puzzleChosen, this, &QDialog::accept);
    connect(&study_, &Study::changed, this, &LearnDialog::refresh);
}

void LearnDialog::refresh()
{
    const Lesson& lesson = study_.lesson();
    const Study::Page page = study_.page();
    const bool turned = pages_->currentIndex() != static_cast<int>(page) || shown_ == nullptr;
    if (std::exchange(shown_, &lesson) != &lesson) {
        showLesson();
    }
    {
        const QSignalBlocker quiet(pages_);
        for (const Study::Page each : {Study::Page::Practice, Study::Page::Puzzle}) {
            // In Qt 6.4, a call that changes nothing cancels the layout that the last one needs.
            if (pages_->isTabVisible(static_cast<int>(each)) != study_.hasPage(each)) {
                pages_->setTabVisible(static_cast<int>(each), study_.hasPage(each));
            }
        }
        pages_->setCurrentIndex(static_cast<int>(page));
    }
    const bool inLesson = study_.round() == Study::Round::None;
    pages_->setVisible(inLesson);
    techniques_->setVisible(
        inLesson && lesson.techniques.size() > 1 && page != Study::Page::Puzzle &&
        (page != Study::Page::Practice || lesson.kind == Lesson::Kind::Teaching));
    list_->setCurrentIndex(lessons_->index(lessons_->currentRow(), 0));
    shortList_->setCurrentIndex(lessons_->currentRow());
    techniques_->setCurrentIndex(static_cast<int>(
        std::ranges::find(lesson.techniques, study_.technique()) - lesson.techniques.begin()));
    board_->display(study_.scene(), theme_);
    card_->display(study_.card());
    text_->setVisible(page == Study::Page::Text);
    toExample_->setVisible(page == Study::Page::Text);
    card_->setVisible(page != Study::Page::Text);
    // With the focus on the card, a screen reader reads each stage. Keys still reach the board.
    if (turned && !list_->hasFocus()) {
        (page == Study::Page::Text ? static_cast<QWidget*>(text_) : card_)->setFocus();
    } else if (page == Study::Page::Practice && turned) {
        board_->setFocus();
    }
}

void LearnDialog::showLesson()
{
    const Lesson& lesson = study_.lesson();
    setLessonText(*text_, textOf(lesson), theme_);
    techniques_->clear();
    for (const Technique technique : lesson.techniques) {
        techniques_->addItem(nameOf(technique));
    }
}

void LearnDialog::keyPressEvent(QKeyEvent* event)
{
    const bool cleared = event->key() == Qt::Key_Escape && study_.escape();
    if (!cleared && !board_->handleKey(*event)) {
        QDialog::keyPressEvent(event);
    }
}

void LearnDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    list_->scrollTo(list_->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void LearnDialog::resizeEvent(QResizeEvent* event)
{
    constexpr int roomForList = 1100;
    QDialog::resizeEvent(event);
    list_->setVisible(width() >= roomForList);
    shortList_->setVisible(width() < roomForList);
    panel_->setFixedWidth(std::clamp(width() / 3, 320, 520));
    card_->setScale(panel_->width() / 440.0);
}

} // namespace tokisuji

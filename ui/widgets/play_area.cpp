#include "ui/widgets/play_area.h"

#include "ui/session/open_walkthrough.h"
#include "ui/widgets/board_view.h"
#include "ui/widgets/card_view.h"
#include "ui/widgets/keypad.h"
#include "ui/widgets/on_language.h"
#include "ui/widgets/sums_view.h"
#include "ui/widgets/tool_strip.h"
#include "ui/widgets/walkthrough_bar.h"

#include <QKeyEvent>

#include <algorithm>

namespace tokisuji {

PlayArea::PlayArea(const Presenter& presenter, GameSession& session, Editor& editor, Tutor& tutor,
                   QWidget* parent)
    : QWidget(parent), presenter_(presenter), session_(session), editor_(editor), tutor_(tutor),
      board_(new BoardView(this)), card_(new CardView(this)), sums_(new SumsView(this))
{
    setFocusProxy(board_);
    setMinimumWidth(720);
    connectBoard();
    connect(card_, &CardView::chosen, this, [this](Card::Action action) {
        if (action == Card::Action::Lesson) {
            emit lessonWanted(card_->card().lesson);
        } else {
            emit chosen(action);
        }
    });
    connect(card_, &CardView::backPressed, &tutor, &Tutor::back);
    connect(sums_, &SumsView::chosen, &session, &GameSession::play);
    connect(sums_, &SumsView::left, board_, qOverload<>(&QWidget::setFocus));
    connect(&session, &GameSession::solved, this, [this] {
        board_->celebrate(editor_.selection().cursor);
        card_->setFocus();
    });
    // With the focus on the card, a screen reader reads the hint. Keys still reach the board.
    connect(&tutor, &Tutor::changed, this, [this] {
        if (!tutor_.isOpen()) {
            board_->setFocus();
        } else if (board_->hasFocus()) {
            card_->setFocus();
        }
    });
    connect(&session, &GameSession::gameReplaced, board_, qOverload<>(&QWidget::setFocus));
}

void PlayArea::hold(ToolStrip* tools, Keypad* keypad)
{
    tools_ = tools;
    keypad_ = keypad;
    walkthrough_ = new WalkthroughBar(tutor_, this);
    connect(&presenter_, &Presenter::changed, this, &PlayArea::refresh);
    onLanguage(this, [this] { refresh(); });
}

void PlayArea::toggleCombinations()
{
    sums_->toggleFocus();
}

void PlayArea::connectBoard()
{
    // A solved grid is left alone by stray keys. Undo opens it again.
    const auto editing = [this]<typename... Parameters>(void (Editor::*action)(Parameters...)) {
        return [this, action](Parameters... arguments) {
            if (presenter_.isPlaying()) {
                (editor_.*action)(arguments...);
            }
        };
    };
    connect(board_, &BoardView::digitPressed, &editor_, editing(&Editor::pressDigit));
    connect(board_, &BoardView::erasePressed, &editor_, editing(&Editor::erase));
    connect(board_, &BoardView::enterPressed, &editor_, editing(&Editor::pressEnter));
    connect(board_, &BoardView::spacePressed, &editor_, editing(&Editor::nextMode));
    connect(board_, &BoardView::arrowPressed, &editor_, editing(&Editor::move));
    connect(board_, &BoardView::clicked, &editor_, editing(&Editor::click));
    connect(board_, &BoardView::doubleClicked, &editor_, editing(&Editor::doubleClick));
    connect(board_, &BoardView::dragged, &editor_, editing(&Editor::dragTo));
    connect(board_, &BoardView::released, &editor_, editing(&Editor::release));
    connect(board_, &BoardView::otherButtonClicked, &editor_, editing(&Editor::clickMark));
    connect(board_, &BoardView::arrowPressed, this, &PlayArea::steerWalkthrough);
    connect(board_, &BoardView::clicked, this, [this] { session_.setPaused(false); });
}

void PlayArea::steerWalkthrough(Direction direction)
{
    if (!tutor_.isWalkthrough() || session_.isPaused()) {
        return;
    }
    if (direction.across > 0) {
        tutor_.advance();
    } else if (direction.across < 0) {
        tutor_.back();
    } else {
        walkToStep(tutor_, tutor_.tour()->stepIndex() + direction.down);
    }
}

void PlayArea::refresh()
{
    const bool paused = session_.isPaused();
    const bool walking = tutor_.isWalkthrough() && !paused;
    board_->display(presenter_.scene(), presenter_.theme());
    board_->setKeysChooseColours(editor_.choosesColours());
    board_->setCover(paused ? tr("Click or press P to resume") : QString());
    card_->display(presenter_.card());
    sums_->display(presenter_.sums(), presenter_.theme());
    tools_->refresh();
    keypad_->refresh();
    walkthrough_->refresh();
    keypad_->setVisible(!walking);
    walkthrough_->setVisible(walking);
    arrange();
}

void PlayArea::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

/// The board takes all the room it can; the panel is as tall as its grid, and scales with it.
void PlayArea::arrange()
{
    constexpr qreal designSide = 680;
    constexpr qreal panelShare = 0.63;
    constexpr int narrowestPanel = 300;
    constexpr int shortestPanel = 520;
    const int margin = std::clamp(height() / 45, 8, 28);
    const int across = width() - margin * 4;
    const int side = std::max(
        1, std::min({height() - margin * 2 - margin / 3, across - narrowestPanel,
                     std::max(qRound(across / (1 + panelShare)), std::min(across - 380, 900))}));
    const int panel = std::min(across - side, std::max(narrowestPanel, qRound(side * panelShare)));
    const int gap = margin * 3 / 2;
    const QPoint corner((width() - side - gap - panel - margin / 2) / 2,
                        (height() - side - margin) / 2);
    board_->setGeometry({corner, QSize(side, side)});

    const QRect grid = board_->boardLayout().gridRect().toAlignedRect().translated(corner);
    const qreal scale = std::min(side / designSide, panel / (designSide * panelShare));
    const int keys = std::max(qRound(grid.height() * 0.345), tutor_.isWalkthrough() ? 170 : 0);
    // In a small window the panel outgrows the grid, so that a hint is read without scrolling.
    const int extra = std::max(0, std::min(shortestPanel, height() - 2 * margin) - grid.height());
    const int top = std::clamp(grid.top() - 1 - extra / 2, 0,
                               std::max(0, height() - margin - grid.height() - extra));
    const QRect column(grid.right() + gap, top, panel, grid.height() + 2 + extra);
    card_->setScale(scale);
    keypad_->setScale(scale);
    const int tools = tools_->fitTo(scale);
    tools_->setGeometry(column.x(), column.bottom() - keys - margin / 2 - tools, panel, tools);
    const QRect above = column.adjusted(0, 0, 0, -keys - margin - tools);
    const int sums = sums_->fitTo(scale);
    card_->setGeometry(above.adjusted(0, 0, 0, sums > 0 ? -sums - margin / 2 : 0));
    sums_->setGeometry(above.adjusted(0, above.height() - sums, 0, 0));
    keypad_->setGeometry(column.adjusted(0, column.height() - keys, 0, 0));
    walkthrough_->setGeometry(keypad_->geometry());
}

void PlayArea::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(board_->handleKey(*event));
}

} // namespace tokisuji

#pragma once

#include "ui/session/presenter.h"

#include <QWidget>

namespace tokisuji {

class BoardView;
class CardView;
class Keypad;
class SumsView;
class ToolStrip;
class WalkthroughBar;

/// The board with its card and keypad, laid out to fill any size.
class PlayArea : public QWidget {
    Q_OBJECT

public:
    PlayArea(const Presenter& presenter, GameSession& session, Editor& editor, Tutor& tutor,
             QWidget* parent);

    /// Both are its children. It shows nothing until it has them.
    void hold(ToolStrip* tools, Keypad* keypad);
    /// The keyboard goes to the selected cage's combinations, or back to the board.
    void toggleCombinations();

signals:
    void chosen(tokisuji::Card::Action action);
    /// None asks for the lesson on the rules of the game in hand.
    void lessonWanted(std::optional<tokisuji::Technique> technique);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void connectBoard();
    void steerWalkthrough(Direction direction);
    void refresh();
    void arrange();

    const Presenter& presenter_;
    GameSession& session_;
    Editor& editor_;
    Tutor& tutor_;
    BoardView* board_;
    CardView* card_;
    SumsView* sums_;
    ToolStrip* tools_ = nullptr;
    Keypad* keypad_ = nullptr;
    WalkthroughBar* walkthrough_ = nullptr;
};

} // namespace tokisuji

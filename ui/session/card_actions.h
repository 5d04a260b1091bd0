#pragma once

#include "ui/session/adviser.h"
#include "ui/session/editor.h"
#include "ui/session/pathfinder.h"

namespace tokisuji {

/// Does what the buttons and links of the game's card offer. It passes on what needs a dialog.
class CardActions : public QObject {
    Q_OBJECT

public:
    CardActions(GameSession& session, Editor& editor, Tutor& tutor, Adviser& adviser,
                Pathfinder& pathfinder)
        : session_(session), editor_(editor), tutor_(tutor), adviser_(adviser),
          pathfinder_(pathfinder)
    {
    }

    void perform(Card::Action action);

signals:
    void newGameWanted();
    void nextPuzzleWanted();
    void courseWanted();
    void chapterPuzzleWanted(const tokisuji::Chapter& chapter, const tokisuji::Grid& givens);
    /// Of the game in hand.
    void reviewWanted();

private:
    GameSession& session_;
    Editor& editor_;
    Tutor& tutor_;
    Adviser& adviser_;
    Pathfinder& pathfinder_;
};

} // namespace tokisuji

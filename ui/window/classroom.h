#pragma once

#include "ui/session/study.h"
#include "ui/window/new_games.h"

namespace tokisuji {

/// Opens the windows for learning, and stops the game's clock meanwhile.
class Classroom {
    Q_DECLARE_TR_FUNCTIONS(Classroom)

public:
    Classroom(NewGames& newGames, GameSession& session, Learner& learner, const Settings& settings,
              QWidget& window)
        : newGames_(newGames), session_(session), learner_(learner), settings_(settings),
          window_(window)
    {
    }

    void showCourse();
    /// None is the lesson on the rules of the game in hand.
    void showLesson(std::optional<Technique> technique);
    /// What is suggested, or else the chapter that the learner has come to.
    void practiseNext();
    void showStandings();
    /// The game in hand. While that is unfinished it counts as help, and the player is asked first.
    void reviewGame();
    void review(const SavedGame& saved);

private:
    void practise(Technique technique);
    /// `prepare` takes the study to where it is to open.
    void showStudy(const Lesson& lesson, const std::function<void(Study&)>& prepare);

    NewGames& newGames_;
    GameSession& session_;
    Learner& learner_;
    const Settings& settings_;
    QWidget& window_;
};

} // namespace tokisuji

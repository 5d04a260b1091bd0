#pragma once

#include "core/hints/hint_service.h"
#include "ui/session/game_session.h"

namespace tokisuji {

/// The solution path, and every step available now. Both are spoilers, so each is worked out only
/// while the player is looking at it.
class Analysis : public QObject {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Nothing, Path, StepsNow };

    Analysis(GameSession& session, const Settings& settings);

    Subject subject() const { return subject_; }
    void watch(Subject subject);
    bool isWorking() const { return work_.isRunning(); }
    void cancel();
    /// Starts what is missing for the subject, as after cancel().
    void search();

    /// From the givens. None until it has been found.
    const std::optional<Path>& path() const { return path_; }
    /// None until they have been found, and while the board has a mistake.
    const std::optional<std::vector<Step>>& stepsNow() const { return stepsNow_; }

signals:
    void changed();

private:
    GameSession& session_;
    const Settings& settings_;
    Subject subject_ = Subject::Nothing;
    TechniqueSet techniques_;
    PuzzleState puzzle_;
    PuzzleState state_;
    std::optional<Path> path_;
    std::optional<std::vector<Step>> stepsNow_;
    Background work_;
};

} // namespace tokisuji

#pragma once

#include "core/rating/puzzle_rating.h"
#include "ui/session/pathfinder.h"
#include "ui/session/step_options.h"

namespace tokisuji {

/// The solution path, and every step available on the board that is shown. Both are spoilers, so
/// each is worked out only while the player is looking at it.
class Analysis : public QObject {
    Q_OBJECT

public:
    enum class Subject : std::uint8_t { Nothing, Path, StepsNow };

    Analysis(const GameSession& session, const Settings& settings, Tutor& tutor,
             Pathfinder& pathfinder);

    Subject subject() const { return subject_; }
    void watch(Subject subject);
    bool isWorking() const { return work_.isRunning() || detour_.isRunning(); }
    void cancel();
    /// Starts what is missing for the subject, as after cancel().
    void search();

    /// From the givens. None until it has been found.
    const std::optional<Path>& path() const { return path_; }
    /// It comes with the path. None off the classic grid.
    const std::optional<PuzzleRating>& classicRating() const { return classicRating_; }

    /// Opens a walkthrough of path(), at one of its steps.
    void showPath(int step);

    const Position& position() const { return position_; }
    bool hasMistake() const { return hasMistake_; }
    /// Null until some have been found, and while the board has a mistake. They come a level at a
    /// time, since the hardest can take minutes on a large grid.
    const std::shared_ptr<const std::vector<StepOption>>& stepsNow() const { return stepsNow_; }
    bool hasEveryStep() const { return stepsNow_ && unsought_.empty(); }
    const StepSieve& sieve() const { return sieve_; }
    void setSieve(const StepSieve& sieve);
    /// One of stepsNow(): as a hint or, in a walkthrough, in place of its step, with a new way on.
    void showStep(const Step& step);

signals:
    void changed();

private:
    void dropWhatIsStale();
    void seekMoreSteps();

    const GameSession& session_;
    const Settings& settings_;
    Tutor& tutor_;
    Pathfinder& pathfinder_;
    Subject subject_ = Subject::Nothing;
    TechniqueSet techniques_;
    PuzzleState puzzle_;
    Position position_{puzzle_};
    bool hasMistake_ = false;
    std::optional<Path> path_;
    std::optional<PuzzleRating> classicRating_;
    std::shared_ptr<const std::vector<StepOption>> stepsNow_;
    /// The techniques whose steps are still to come.
    TechniqueSet unsought_;
    StepSieve sieve_;
    Background work_;
    Background detour_;
};

} // namespace tokisuji

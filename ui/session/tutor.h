#pragma once

#include "core/hints/hint_service.h"
#include "core/play/tour.h"
#include "ui/render/scene.h"
#include "ui/session/game_session.h"

namespace tokisuji {

/// The hint or walkthrough that is open. It closes as soon as the board changes, so it can never
/// speak of a position that is gone.
class Tutor : public QObject {
    Q_OBJECT

public:
    struct Closed {};
    struct Hint {
        Tour tour;
    };
    struct Walkthrough {
        Tour tour;
        /// The last step does not finish the puzzle.
        bool stuck = false;
        /// From this step on, all candidates are shown.
        int firstRemoval = 0;
    };
    struct NoMistakes {};
    struct Stuck {};
    /// A search is running. close() cancels it.
    struct Thinking {};
    using State = std::variant<Closed, Hint, Walkthrough, Mistakes, NoMistakes, Stuck, Thinking>;

    Tutor(GameSession& session, const Settings& settings);

    const State& state() const { return state_; }
    bool isOpen() const { return !std::holds_alternative<Closed>(state_); }
    bool isWalkthrough() const { return std::holds_alternative<Walkthrough>(state_); }
    /// Of the hint or the walkthrough; else null.
    const Tour* tour() const;
    /// What the board shows instead of the plain game.
    std::optional<Scene> scene() const;

    /// Opens a hint, shows its next stage, or applies it.
    void advance();
    void back();
    void close();
    void turnOver();
    void goToStep(int index);
    void goToLastStage();
    void startWalkthrough();
    /// For a path from the givens, and for a step of the position on the board.
    void showWalkthrough(Path path, int step);
    void showHint(const Step& step);
    void check();
    bool canGoBeforeMistake() const;
    /// The moves undone can be redone.
    void goBeforeMistake();

signals:
    void changed();

private:
    void openHint();
    /// Basic techniques answer at once, and are tried before any thread is started.
    Search basicSearch() const;
    void show(State state);
    void steer(const std::function<void(Tour&)>& change);

    GameSession& session_;
    const Settings& settings_;
    State state_;
    Background search_;
};

} // namespace tokisuji

#pragma once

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
    using State = std::variant<Closed, Hint, Walkthrough, Mistakes, NoMistakes, Stuck>;

    explicit Tutor(GameSession& session);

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
    void startWalkthrough();
    void check();
    bool canGoBeforeMistake() const;
    /// The moves undone can be redone.
    void goBeforeMistake();

signals:
    void changed();

private:
    void openHint();
    void show(State state);
    void steer(const std::function<void(Tour&)>& change);

    GameSession& session_;
    State state_;
};

} // namespace tokisuji

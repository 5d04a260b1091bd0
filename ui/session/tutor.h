#pragma once

#include "ui/session/activity.h"
#include "ui/session/game_session.h"

namespace tokisuji {

/// Holds the one activity that is open. It closes as soon as the board changes in a way that the
/// activity did not ask for, so it can never speak of a position that is gone.
class Tutor : public QObject {
    Q_OBJECT

public:
    Tutor(GameSession& session, const Settings& settings);

    GameSession& session() const { return session_; }
    const Game& game() const { return session_.game(); }
    /// In the course, hints keep to what has been taught.
    Search search() const;

    bool isOpen() const { return open_ != nullptr; }
    /// Null unless one of that kind is open.
    template <typename Kind = Activity>
    const Kind* showing() const
    {
        return dynamic_cast<const Kind*>(open_.get());
    }
    const Walkthrough* walkthrough() const { return open_ ? open_->walkthrough() : nullptr; }
    bool isWalkthrough() const { return walkthrough() != nullptr; }
    /// Of the hint, the answer or the walkthrough; else null.
    const Tour* tour() const { return open_ ? open_->tour() : nullptr; }
    bool canGoBack() const { return open_ && open_->canGoBack(); }
    ApplyHint offer() const { return open_ ? open_->offer(game().sheet()) : ApplyHint{}; }

    /// In place of whatever is open. The help that it gives is counted.
    void show(std::shared_ptr<Activity> activity);
    void close();
    /// False if nothing is open that can go on.
    bool advance();
    void back();
    void turnOver() { steer(&Tour::turnOver); }
    void goToLastStage() { steer(&Tour::goToLastStage); }
    /// Does nothing unless a tour is open.
    void steer(const std::function<void(Tour&)>& change);

signals:
    void changed();
    /// The player needed help with a step of this technique.
    void helpedWith(tokisuji::Technique technique);

private:
    void followBoard();

    GameSession& session_;
    const Settings& settings_;
    std::shared_ptr<Activity> open_;
};

} // namespace tokisuji

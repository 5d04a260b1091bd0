#pragma once

#include "core/library/home.h"
#include "ui/session/analysis.h"
#include "ui/session/card_actions.h"
#include "ui/session/learner.h"
#include "ui/session/presenter.h"
#include "ui/session/shelf.h"

namespace tokisuji {

/// Makes the parts of the state behind a window, and joins them. Only the main window sees it
/// whole, and hands each widget, dialog and menu the parts that it needs.
class Player {
public:
    explicit Player(Home folders, const Preferences& defaults = {});
    ~Player() = default;
    Q_DISABLE_COPY_MOVE(Player)

    const Home& home() const { return home_; }
    Settings& settings() { return settings_; }
    Library& library() { return library_; }
    Shelf& shelf() { return shelf_; }
    GameSession& session() { return session_; }
    Learner& learner() { return learner_; }
    Editor& editor() { return editor_; }
    Tutor& tutor() { return tutor_; }
    Adviser& adviser() { return adviser_; }
    Pathfinder& pathfinder() { return pathfinder_; }
    Analysis& analysis() { return analysis_; }
    CardActions& cardActions() { return cardActions_; }
    Presenter& presenter() { return *presenter_; }

private:
    void aimEditor();
    void followGuide();

    Home home_;
    Settings settings_;
    Library library_;
    Shelf shelf_{library_};
    GameSession session_{library_, settings_};
    Learner learner_{library_, session_};
    Editor editor_{session_, settings_};
    Tutor tutor_{session_, settings_};
    Adviser adviser_{tutor_};
    Pathfinder pathfinder_{tutor_};
    Analysis analysis_{session_, settings_, tutor_, pathfinder_};
    CardActions cardActions_{session_, editor_, tutor_, adviser_, pathfinder_};
    std::optional<Presenter> presenter_;
    std::optional<Cell> cellInQuestion_;
};

} // namespace tokisuji

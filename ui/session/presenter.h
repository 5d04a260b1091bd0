#pragma once

#include "ui/session/editor.h"
#include "ui/session/sums_note.h"
#include "ui/session/tutor.h"

namespace tokisuji {

/// What the main window is to show now. It only reads.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(const GameSession& session, const Library& library, const Editor& editor,
              const Tutor& tutor, const Settings& settings);

    const Theme& theme() const { return settings_.theme(); }
    /// False while the board is covered or shows a walkthrough.
    bool canEdit() const { return !session_.isPaused() && !tutor_.isWalkthrough(); }
    /// The board can be edited, and is not solved.
    bool isPlaying() const { return canEdit() && !session_.isSolved(); }
    Scene scene() const;
    Card card() const;
    SumsNote sums() const;

signals:
    /// Anything but the clock changed.
    void changed();

private:
    Scene sceneOfPlay() const;

    const GameSession& session_;
    const Library& library_;
    const Editor& editor_;
    const Tutor& tutor_;
    const Settings& settings_;
};

} // namespace tokisuji

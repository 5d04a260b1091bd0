#pragma once

#include "core/formats/game_file.h"
#include "core/play/coaching.h"
#include "core/review/review.h"
#include "ui/render/scene.h"
#include "ui/session/background.h"
#include "ui/session/card.h"
#include "ui/session/preferences.h"

namespace tokisuji {

/// All the state behind the review of a game: the point on its timeline, and what is said there.
class Recap : public QObject {
    Q_OBJECT

public:
    Recap(const Settings& settings, SavedGame saved);

    /// Null while it is being worked out.
    const Review* review() const { return review_ ? &*review_ : nullptr; }
    /// How many of the journal's deeds the board shows.
    int point() const { return point_; }
    /// The summary is page 0, each finding has one, and the last is what to practise. None while
    /// the player is moving along the timeline.
    std::optional<int> page() const { return page_; }
    int lastPage() const { return review_ ? static_cast<int>(review_->findings.size()) + 1 : 0; }
    Scene scene() const;
    Card card() const;

    void turnTo(int page);
    void goTo(int point);
    void perform(Card::Action action);
    void back();

signals:
    void changed();
    /// With the technique to practise now, if any.
    void finished(std::optional<tokisuji::Technique> homework);

private:
    const Finding* finding() const;
    /// There is an argument to show, and it has not been asked for.
    bool hasMoreToShow() const;
    Sheet sheetAtPoint() const;
    void advance();
    void explain(const Finding& finding);
    Card findingCard(const Finding& finding) const;
    Card timelineCard() const;
    Card lastCard() const;

    const Settings& settings_;
    SavedGame saved_;
    std::optional<Review> review_;
    int point_ = 0;
    std::optional<int> page_ = 0;
    /// Why the slip in view is wrong, once that is asked for.
    std::optional<Why> why_;
    std::optional<Tour> tour_;
    Background search_;
    bool searching_ = true;
};

} // namespace tokisuji

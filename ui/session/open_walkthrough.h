#pragma once

#include "ui/session/tutor.h"

namespace tokisuji {

/// A solution being read. The game stays as it is.
class OpenWalkthrough : public Activity {
public:
    explicit OpenWalkthrough(Walkthrough walkthrough) : walkthrough_(std::move(walkthrough)) {}

    Card card(const Game& game, const Settings& settings) const override;
    std::optional<Scene> scene(const Sheet& sheet, Cell cursor) const override;
    std::optional<Help> help(const Game& game) const override;
    const Walkthrough* walkthrough() const override { return &walkthrough_; }
    bool canGoBack() const override { return !walkthrough_.tour.atStart(); }
    Tour* tour() override { return &walkthrough_.tour; }
    bool advance(Tutor& tutor) override;

private:
    Walkthrough walkthrough_;
};

// These do nothing unless a walkthrough is open.
void walkToStep(Tutor& tutor, int index);
/// To the next step that is more than a single or, for -1, the one before.
void walkToRealStep(Tutor& tutor, int direction);
/// The position in view becomes the game's.
void playOnFromWalkthrough(Tutor& tutor);

} // namespace tokisuji

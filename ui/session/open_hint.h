#pragma once

#include "ui/session/tutor.h"

namespace tokisuji {

/// A hint, shown a stage at a time. Its steps are applied one by one, so the board is always at
/// the tour's position.
class OpenHint : public Activity {
public:
    enum class Kind : std::uint8_t {
        Plain,
        KeyMove,
        OwnChain, ///< the player's own, and so no help
    };

    /// `unproved` is what a pasted chain claims beyond its proof.
    explicit OpenHint(Advice advice, Kind kind = Kind::Plain, const CandidateSet& unproved = {});

    const Advice& advice() const { return advice_; }

    Card card(const Game& game, const Settings& settings) const override;
    std::optional<Scene> scene(const Sheet& sheet, Cell cursor) const override;
    std::optional<Cell> cellInQuestion() const override;
    ApplyHint offer(const Sheet& sheet) const override;
    std::optional<Help> help(const Game& game) const override;
    bool canGoBack() const override { return tour_.stage() > 0; }
    Tour* tour() override { return &tour_; }
    bool advance(Tutor& tutor) override;
    /// It stays while the player makes its removals, and goes on when all are made.
    Fate follow(const Game& game) override;

private:
    CandidateSet digitsOffered() const;

    Advice advice_;
    Tour tour_ = advice_.tour();
    Kind kind_;
    CandidateSet unproved_;
    /// The removals of the step in view that the player has made by hand.
    CandidateSet erased_;
};

/// One step of the position on the board. It shows nothing during a what-if.
void showAsHint(Tutor& tutor, const Step& step);

} // namespace tokisuji

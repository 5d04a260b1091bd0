#pragma once

#include "ui/session/tutor.h"

namespace tokisuji {

/// Why a candidate is not possible, or why a mistake is one.
class OpenAnswer : public Activity {
public:
    enum class About : std::uint8_t { Candidate, Mistake };

    /// Shows the answer once it is found.
    static void seek(Tutor& tutor, const Question& question, About about);

    OpenAnswer(Why why, About about, const Game& game);

    Card card(const Game& game, const Settings& settings) const override;
    std::optional<Scene> scene(const Sheet& sheet, Cell cursor) const override;
    std::optional<Cell> cellInQuestion() const override;
    std::optional<Help> help(const Game& game) const override;
    bool canGoBack() const override { return tour_ && !tour_->atStart(); }
    Tour* tour() override { return tour_ ? &*tour_ : nullptr; }
    bool advance(Tutor& tutor) override;
    /// It stays while the player writes in digits that it shows, and its mistake still stands.
    Fate follow(const Game& game) override;

private:
    /// What the argument about a mistake has placed so far, and will not write in.
    CandidateSet digitsOnlyShown() const;
    bool canBeApplied() const { return !aboutMistake_ && tour_ && why_.kind != Why::Kind::Removed; }

    Why why_;
    /// None if the claim needs no steps.
    std::optional<Tour> tour_;
    bool aboutMistake_;
    /// The wrong digits and removals on the board when it was given.
    CandidateSet mistakes_;
};

} // namespace tokisuji

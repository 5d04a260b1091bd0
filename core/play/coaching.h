#pragma once

#include "core/hints/hint_service.h"
#include "core/hints/why.h"
#include "core/play/game.h"

/// Hints and answers fitted to what the player has written.
namespace tokisuji {

/// A hint, less its opening steps if the player has made them already in hand-written marks.
struct Advice {
    /// `path` starts from the sheet's facts, and has a step.
    Advice(const Sheet& sheet, Path path);

    /// The move that makes step `index`. The first also records the steps that were skipped.
    ApplyHint moveFor(int index) const;
    /// The cell that gets a digit; or, if the way is open, one that loses a candidate.
    Cell cellToWorkOn() const;

    /// After the skipped steps.
    Position start;
    Steps steps;
    /// The steps stop short of a digit.
    bool open = false;
    CandidateSet skipped;
};

/// The one move that makes all of the steps.
ApplyHint moveOf(const Steps& steps);

/// The move that undoes the mistakes, and nothing else.
Correct correctionOf(const Mistakes& mistakes);

/// What askWhy() is given about a game.
struct Question {
    /// About any candidate, on a board with no mistake.
    static Question about(Candidate subject, const Game& game);
    /// About the mistake that was made first, on the board as it would be without any.
    static Question aboutFirstMistake(const Game& game);

    /// In a puzzle that needs nothing above hard, it uses nothing above hard but plain supposition,
    /// which takes no theory to follow.
    Why ask(const Search& search) const;

    Candidate subject;
    PuzzleState state;
    std::optional<PuzzleState> earlier{};
};

} // namespace tokisuji

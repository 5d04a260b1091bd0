#pragma once

#include "core/hints/proved.h"
#include "core/step/frame.h"

namespace tokisuji {

/// The answer to "why not?" about one digit in one cell.
struct Why {
    enum class Kind : std::uint8_t {
        RuledOut,  ///< by the steps
        Forced,    ///< by the steps
        Filled,    ///< the cell holds `digit` already
        Blocked,   ///< a peer holds `digit`
        Removed,   ///< it was removed earlier; the steps, if any, say why
        Undecided, ///< it is true in some solutions, or the techniques do not reach it
    };

    Candidate subject;
    Kind kind{};
    /// The position that the steps start from. For Removed, it still has the candidate.
    Position start;
    Steps steps{};
    std::optional<Candidate> digit{};

    /// What is claimed, as the stage before the steps.
    Frame claim() const;
    /// What is left to say after the last step, which may only place a digit that sees the subject.
    std::vector<Message> closing() const;
};

/// The shortest argument found: one step where one exists. The state must be free of mistakes.
/// `earlier` is a state, also free of them, from just before the candidate was removed.
Why askWhy(Candidate subject, const PuzzleState& state, const Search& search = {},
           const std::optional<PuzzleState>& earlier = {});

} // namespace tokisuji

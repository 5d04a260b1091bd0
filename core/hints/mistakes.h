#pragma once

#include "core/model/puzzle_state.h"
#include "core/step/frame.h"

namespace tokisuji {

struct Mistakes {
    /// Placed digits that are not the solution's.
    CandidateSet wrongDigits;
    /// Solution digits that were removed from empty cells. A candidate that is missing only
    /// because a wrong digit sees it is not counted.
    CandidateSet wrongRemovals;

    CellSet cells() const { return cellsOf(wrongDigits | wrongRemovals); }
    bool empty() const { return wrongDigits.empty() && wrongRemovals.empty(); }
};

Mistakes findMistakes(const PuzzleState& state, const Grid& solution);

Frame frameOf(const Mistakes& mistakes);

} // namespace tokisuji

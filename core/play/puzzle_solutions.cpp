#include "core/play/puzzle_solutions.h"

namespace tokisuji {

Solutions solutionsOf(const PuzzleState& state)
{
    Solutions ofGivens = solve(state.givens);
    if (ofGivens.verdict() != Verdict::Several || state.removed.empty()) {
        return ofGivens;
    }
    PuzzleState sukaku(state.givens);
    sukaku.removed = state.removed;
    Solutions ofCandidates = solve(Position(sukaku));
    return ofCandidates.verdict() == Verdict::One || state == sukaku ? ofCandidates : ofGivens;
}

} // namespace tokisuji

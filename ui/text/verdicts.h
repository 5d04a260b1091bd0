#pragma once

#include "core/exact/solver.h"

#include <QString>

namespace tokisuji {

/// Why a puzzle with these solutions is no proper one, naming the cells. Empty if it is one.
QString whyImproper(const PuzzleState& puzzle, const Solutions& solutions);

inline QString whyImproper(const Grid& givens, const Solutions& solutions)
{
    return whyImproper(PuzzleState(givens), solutions);
}

/// Follows whyImproper() for a puzzle with several solutions.
QString playableNotice();

/// For a position where none of the techniques applies.
QString stuckNotice();

} // namespace tokisuji

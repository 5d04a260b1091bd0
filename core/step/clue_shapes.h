#pragma once

#include "core/step/step.h"

/// What the techniques that cite clues may cite.
namespace tokisuji {

/// The most empty cells that a balance may leave in a step that is no forcing one.
inline constexpr int mostOpenCellsOfABalance = 5;

/// The technique that a balance belongs to, by its empty cells.
Technique techniqueOfBalance(const Bond& bond, const Position& position);

bool isNamedClueUse(const ClueUse& use, const Step& step, const Position& position);

} // namespace tokisuji

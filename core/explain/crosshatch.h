#pragma once

#include "core/model/position.h"
#include "core/step/frame.h"

namespace tokisuji {

/// Shows why `digits` fit nowhere in `house` outside `keep`, the way people see it on paper: with
/// rays from a few placed digits. Where only an earlier removal explains a cell, its candidates
/// are revealed instead.
void addCrosshatching(Frame& frame, const Position& position, House house, DigitSet digits,
                      const CellSet& keep);

} // namespace tokisuji

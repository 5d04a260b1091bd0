#pragma once

#include "core/model/position.h"
#include "core/step/frame.h"

/// The opening and closing stages, which the techniques share.
namespace tokisuji {

Frame lookAt(House house);

/// "So this cell is that digit", drawn over `figure`.
Frame placing(Figure figure, Candidate candidate);

/// "So erase these", drawn over `figure`.
Frame erasing(Figure figure, const CandidateSet& removals);

/// If the candidates struck out in `frame` leave a new single, says so.
void addWhatFollows(Frame& frame, const Position& position);

} // namespace tokisuji

#pragma once

#include "core/step/frame.h"
#include "core/step/step.h"

/// The opening and closing stages, which the techniques share.
namespace tokisuji {

Frame lookAt(House house);
Frame lookAt(const CellSet& cells);
Frame lookAt(DigitSet digit, HouseSet houses);

/// "So this cell is that digit", drawn over `figure`.
Frame placing(Figure figure, Candidate candidate);

/// "So erase these", drawn over `figure`.
Frame erasing(Figure figure, const CandidateSet& removals);

/// `reason`, and then what the step places or erases, drawn over `figure`.
Frame concluding(Figure figure, std::vector<Message> reason, const Step& step,
                 const Position& position);

/// If the candidates struck out in `frame` leave a new single, says so.
void addWhatFollows(Frame& frame, const Position& position);

} // namespace tokisuji

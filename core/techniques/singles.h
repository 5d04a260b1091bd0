#pragma once

#include "core/techniques/step_sink.h"

#include <optional>

namespace tokisuji {

/// A step that places a single, in a form that is cheap to make.
struct Single {
    Technique technique{};
    Premise premise;
    Candidate candidate;

    Step step() const { return {technique, {premise}, {candidate}}; }
};

/// The first step that the finder of a full house, a hidden single or a naked single would offer.
std::optional<Single> firstSingle(Technique technique, const Position& position);

void findFullHouses(Technique technique, const Position& position, StepSink& sink);
/// Each placement once, in the house where it is easiest to see. Boxes come first.
void findHiddenSingles(Technique technique, const Position& position, StepSink& sink);
void findNakedSingles(Technique technique, const Position& position, StepSink& sink);

} // namespace tokisuji

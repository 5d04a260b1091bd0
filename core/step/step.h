#pragma once

#include "core/step/premise.h"
#include "core/step/technique.h"

namespace tokisuji {

/// One deduction, as plain data. Its frames are derived from it only when someone looks.
struct Step {
    Technique technique{};
    PremiseSet premises{};
    CandidateSet place{};
    /// Does not list what a placement clears from its own cell and its peers.
    CandidateSet remove{};

    bool operator==(const Step&) const = default;
};

void apply(const Step& step, Position& position);
Rating ratingOf(const Step& step);

} // namespace tokisuji

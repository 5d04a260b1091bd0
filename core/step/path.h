#pragma once

#include "core/step/step.h"

#include <map>
#include <optional>
#include <vector>

namespace tokisuji {

/// Steps that follow one another.
struct Path {
    std::vector<Step> steps;
    /// The techniques ran out before the goal was reached.
    bool stuck = false;
};

/// What solving a puzzle takes, always choosing the easiest step.
struct Grade {
    std::map<Technique, int> uses;
    /// The largest rating of any step.
    Rating rating;

    /// The technique used that is highest on the ladder; none for a grid that is already full.
    std::optional<Technique> hardest() const;
    Level level() const;
    void add(const Step& step);
};

struct Grading {
    /// Of the steps that were found.
    Grade grade;
    bool finished = false;
};

} // namespace tokisuji

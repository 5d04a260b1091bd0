#pragma once

#include "core/techniques/catalogue.h"

#include <map>
#include <optional>

namespace tokisuji {

/// What solving a puzzle takes, always choosing the easiest step.
struct Grade {
    std::map<Technique, int> uses;
    /// The largest rating of any step.
    Rating rating;

    /// The technique used that is highest on the ladder; none for a grid that is already full.
    std::optional<Technique> hardest() const;
    Level level() const;
};

/// None if the techniques cannot finish the puzzle.
std::optional<Grade> gradeOf(const Grid& givens, const TechniqueSet& techniques = everyTechnique());

/// None if the puzzle is beyond the ladder.
std::optional<Level> levelOf(const Grid& givens);

} // namespace tokisuji

#include "core/hints/grade.h"

#include <algorithm>

namespace tokisuji {

std::optional<Technique> Grade::hardest() const
{
    return uses.empty() ? std::nullopt : std::optional(uses.rbegin()->first);
}

Level Grade::level() const
{
    return infoOf(hardest().value_or(Technique::FullHouse)).level;
}

std::optional<Grade> gradeOf(const Grid& givens, const TechniqueSet& techniques)
{
    // The generator's inner loop. No step is shown to anyone, so the proof checker is skipped.
    Position position(givens);
    Grade grade;
    while (!position.isFull()) {
        const std::optional<Step> step = easiestStep(position, techniques);
        if (!step) {
            return std::nullopt;
        }
        apply(*step, position);
        ++grade.uses[step->technique];
        grade.rating = std::max(grade.rating, ratingOf(*step));
    }
    return grade;
}

std::optional<Level> levelOf(const Grid& givens)
{
    const std::optional<Grade> grade = gradeOf(givens);
    return grade ? std::optional(grade->level()) : std::nullopt;
}

} // namespace tokisuji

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

void Grade::add(const Step& step)
{
    ++uses[step.technique];
    rating = std::max(rating, ratingOf(step));
}

Grade workThrough(Position& position, const Search& search)
{
    // The generator's inner loop. No step is shown to anyone, so the proof checker is skipped.
    Grade grade;
    while (const std::optional<Step> step = easiestStep(position, search)) {
        apply(*step, position);
        grade.add(*step);
    }
    return grade;
}

std::optional<Grade> gradeOf(const Grid& givens, const Search& search)
{
    Position position(givens);
    Grade grade = workThrough(position, search);
    return position.isFull() ? std::optional(std::move(grade)) : std::nullopt;
}

Level levelOf(const Grid& givens, const std::stop_token& stop)
{
    const std::optional<Grade> grade = gradeOf(givens, {techniquesUpTo(Level::Master), stop});
    return grade ? grade->level() : Level::Extreme;
}

} // namespace tokisuji

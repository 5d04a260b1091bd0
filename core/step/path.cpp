#include "core/step/path.h"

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

} // namespace tokisuji

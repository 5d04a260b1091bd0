#include "core/step/step.h"

namespace tokisuji {

void apply(const Step& step, Position& position)
{
    for (const Candidate candidate : step.remove) {
        position.remove(candidate);
    }
    for (const Candidate candidate : step.place) {
        position.place(candidate);
    }
}

Rating ratingOf(const Step& step)
{
    constexpr Rating hiddenSingleInLine{15};
    if (step.technique == Technique::HiddenSingle && !step.premises.first().house().isBox()) {
        return hiddenSingleInLine;
    }
    return infoOf(step.technique).rating;
}

} // namespace tokisuji

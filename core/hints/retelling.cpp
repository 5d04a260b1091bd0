#include "core/hints/retelling.h"

#include "core/step/proof.h"
#include "core/step/story.h"
#include "core/techniques/survey.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// `step` itself if there is no such telling.
Step withSetsApart(const Step& step, const Position& position, const std::stop_token& stop,
                   int widest)
{
    Survey survey(position);
    const int most = std::min(widest, step.premises.size() + 2);
    for (Step& other : stepsWithSetsApart(step.technique, survey, stop)) {
        if (other.premises.size() <= most && other.place == step.place &&
            step.remove.isSubsetOf(other.remove) && !findFlaw(other, position, stop)) {
            other.remove = step.remove;
            return std::move(other);
        }
    }
    return step;
}

} // namespace

Steps withSetsApart(Steps steps, Position position, const std::stop_token& stop, int widest)
{
    for (Step& step : steps) {
        if (hasOverlappingSets(step) && !stop.stop_requested()) {
            step = withSetsApart(step, position, stop, widest);
        }
        apply(step, position);
    }
    return steps;
}

} // namespace tokisuji

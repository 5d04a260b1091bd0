#include "core/hints/hint_service.h"

#include "core/step/proof.h"

#include <algorithm>

namespace tokisuji {
namespace {

using Steps = std::vector<Step>;

Steps provedStepsOf(Technique technique, const Position& position)
{
    Steps steps = stepsOf(technique, position);
    std::erase_if(steps, [&](const Step& step) { return findFlaw(step, position).has_value(); });
    return steps;
}

/// The proved steps of the first technique that has any.
Steps easiestSteps(const Position& position, const TechniqueSet& techniques)
{
    for (const Technique technique : techniques) {
        if (Steps steps = provedStepsOf(technique, position); !steps.empty()) {
            return steps;
        }
    }
    return {};
}

bool leavesASingle(const Step& step, Position position)
{
    static const TechniqueSet singles{Technique::HiddenSingle, Technique::NakedSingle};
    apply(step, position);
    return easiestStep(position, singles).has_value();
}

/// Finds each of `steps` again, in order, from `position`. With an earlier step gone, a later one
/// may remove more than it did, or no longer exist and be left out.
Steps retrace(const Steps& steps, Position position)
{
    Steps retraced;
    for (const Step& step : steps) {
        const Steps found = provedStepsOf(step.technique, position);
        const auto same = std::ranges::find_if(found, [&](const Step& other) {
            return step.place.empty() ? other.premises == step.premises : other.place == step.place;
        });
        if (same != found.end()) {
            retraced.push_back(*same);
            apply(*same, position);
        }
    }
    return retraced;
}

/// Drops steps for as long as the final placement still follows. The last steps are tried first,
/// since they tend to be the hardest.
Steps withoutIdleSteps(const Steps& steps, const Position& position)
{
    for (auto idle = std::ssize(steps) - 2; idle >= 0; --idle) {
        Steps fewer = steps;
        fewer.erase(fewer.begin() + idle);
        fewer = retrace(fewer, position);
        if (!fewer.empty() && !fewer.back().place.empty()) {
            return withoutIdleSteps(fewer, position);
        }
    }
    return steps;
}

} // namespace

Path solutionPath(Position position, const TechniqueSet& techniques)
{
    Path path;
    while (const std::optional<Step> step = easiestStep(position, techniques)) {
        if (findFlaw(*step, position)) {
            break;
        }
        apply(*step, position);
        path.steps.push_back(*step);
    }
    path.stuck = !position.isFull();
    return path;
}

Path pathToNextDigit(const Position& position, const TechniqueSet& techniques)
{
    Steps steps;
    Position current = position;
    while (steps.empty() || steps.back().place.empty()) {
        const Steps choices = easiestSteps(current, techniques);
        if (choices.empty()) {
            return {steps, !current.isFull()};
        }
        // Among equals, a step that gives a digit, and then the one that removes the most.
        steps.push_back(std::ranges::max(choices, {}, [&](const Step& step) {
            return std::pair(!step.place.empty() || leavesASingle(step, current),
                             step.remove.size());
        }));
        apply(steps.back(), current);
    }
    return {withoutIdleSteps(steps, position)};
}

std::vector<Step> availableSteps(const Position& position, const TechniqueSet& techniques)
{
    Steps all;
    for (const Technique technique : techniques) {
        const Steps steps = provedStepsOf(technique, position);
        all.insert(all.end(), steps.begin(), steps.end());
    }
    return all;
}

} // namespace tokisuji

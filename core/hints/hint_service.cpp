#include "core/hints/hint_service.h"

#include "core/step/proof.h"

#include <algorithm>

namespace tokisuji {
namespace {

using Steps = std::vector<Step>;

bool isBasic(const Step& step)
{
    return infoOf(step.technique).level <= Level::Hard;
}

Steps provedStepsOf(Technique technique, const Position& position, const std::stop_token& stop = {})
{
    Steps steps = stepsOf(technique, position, stop);
    std::erase_if(steps, [&](const Step& step) {
        return stop.stop_requested() || findFlaw(step, position).has_value();
    });
    return steps;
}

std::optional<Step> easiestProvedStep(const Position& position, const Search& search)
{
    std::optional<Step> step = easiestStep(position, search);
    return step && !findFlaw(*step, position) ? step : std::nullopt;
}

bool leavesASingle(const Step& step, Position position)
{
    apply(step, position);
    return easiestStep(position, {{Technique::HiddenSingle, Technique::NakedSingle}}).has_value();
}

/// Among basic steps of one technique: one that gives a digit, then the one that removes the most.
std::optional<Step> mostUsefulStep(const Position& position, const Search& search)
{
    std::optional<Step> easiest = easiestProvedStep(position, search);
    if (!easiest || !easiest->place.empty() || !isBasic(*easiest)) {
        return easiest;
    }
    return std::ranges::max(provedStepsOf(easiest->technique, position), {}, [&](const Step& step) {
        return std::pair(leavesASingle(step, position), step.remove.size());
    });
}

/// A step, and the candidates that its argument looked at when it was found.
struct Finding {
    Step step;
    CandidateSet seen;
};
using Findings = std::vector<Finding>;

CandidateSet candidatesSeenBy(const Step& step, const Position& position)
{
    if (std::holds_alternative<Guardian>(step.pattern)) {
        return position.allCandidates();
    }
    CandidateSet seen = (step.place | step.remove) & position.allCandidates();
    for (const Premise premise : step.premises) {
        seen |= premise.options(position);
    }
    if (const auto* rectangle = std::get_if<Rectangle>(&step.pattern)) {
        seen |= position.candidatesOf(allDigits, rectangle->cells);
    }
    return seen;
}

/// The step in a position that has more candidates. A basic one is found afresh, and may remove
/// more than it did. Any other stands only if nothing that it looked at has changed.
std::optional<Step> foundAgain(const Finding& finding, const Position& position)
{
    const Step& step = finding.step;
    if (!isBasic(step)) {
        return candidatesSeenBy(step, position) == finding.seen ? std::optional(step)
                                                                : std::nullopt;
    }
    for (const Step& other : provedStepsOf(step.technique, position)) {
        if (step.place.empty() ? other.premises == step.premises : other.place == step.place) {
            return other;
        }
    }
    return std::nullopt;
}

/// Replays all but one of the findings, leaving out those that no longer stand.
Findings retraceWithout(const Findings& findings, std::ptrdiff_t dropped, Position position)
{
    Findings retraced(findings.begin(), findings.begin() + dropped);
    for (const Finding& finding : retraced) {
        apply(finding.step, position);
    }
    for (auto later = findings.begin() + dropped + 1; later != findings.end(); ++later) {
        if (const std::optional<Step> step = foundAgain(*later, position)) {
            retraced.push_back({*step, candidatesSeenBy(*step, position)});
            apply(*step, position);
        }
    }
    return retraced;
}

/// Drops steps for as long as the final placement still follows. The last steps are tried first,
/// since they tend to be the hardest.
void dropIdleSteps(Findings& findings, const Position& position, const std::stop_token& stop)
{
    for (std::size_t before = 0; before != findings.size() && !stop.stop_requested();) {
        before = findings.size();
        for (auto idle = std::ssize(findings) - 2; idle >= 0; --idle) {
            Findings fewer = retraceWithout(findings, idle, position);
            if (!fewer.empty() && !fewer.back().step.place.empty()) {
                findings = std::move(fewer);
            }
        }
    }
}

} // namespace

Path solutionPath(Position position, const Search& search)
{
    Path path;
    while (std::optional<Step> step = easiestProvedStep(position, search)) {
        apply(*step, position);
        path.steps.push_back(std::move(*step));
    }
    path.stuck = !position.isFull();
    return path;
}

Path pathToNextDigit(const Position& position, const Search& search)
{
    Findings findings;
    Path path;
    Position current = position;
    while (findings.empty() || findings.back().step.place.empty()) {
        const std::optional<Step> step = mostUsefulStep(current, search);
        if (!step) {
            path.stuck = !current.isFull();
            break;
        }
        findings.push_back({*step, candidatesSeenBy(*step, current)});
        apply(*step, current);
    }
    if (!path.stuck) {
        dropIdleSteps(findings, position, search.stop);
    }
    for (Finding& finding : findings) {
        path.steps.push_back(std::move(finding.step));
    }
    return path;
}

std::optional<Step> nextHint(const Position& position, const Search& search)
{
    Search withoutNets = search;
    std::erase_if(withoutNets.techniques,
                  [](Technique each) { return infoOf(each).family == Family::Net; });
    const Path path = pathToNextDigit(position, withoutNets);
    return path.steps.empty() ? easiestProvedStep(position, search) : path.steps.front();
}

std::vector<Step> availableSteps(const Position& position, const Search& search)
{
    Steps all;
    for (const Technique technique : search.techniques) {
        const Steps steps = search.stop.stop_requested()
                                ? Steps{}
                                : provedStepsOf(technique, position, search.stop);
        all.insert(all.end(), steps.begin(), steps.end());
    }
    return all;
}

} // namespace tokisuji

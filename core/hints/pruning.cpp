#include "core/hints/pruning.h"

#include "core/step/proof.h"

namespace tokisuji {
namespace {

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
    if (!isBasic(step.technique)) {
        const bool stands =
            candidatesSeenBy(step, position) == finding.seen && !findFlaw(step, position);
        return stands ? std::optional(step) : std::nullopt;
    }
    for (const Step& other : provedStepsOf(step.technique, position)) {
        if (step.place.empty() ? other.premises == step.premises : other.place == step.place) {
            return other;
        }
    }
    return std::nullopt;
}

/// Replays all but one of the findings, leaving out those that no longer stand.
Findings retraceWithout(const Findings& findings, std::ptrdiff_t dropped, Position& position)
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

} // namespace

Steps withoutIdleSteps(const Steps& steps, const Position& start, const Goal& goal,
                       const std::stop_token& stop)
{
    Findings findings;
    Position position = start;
    for (const Step& step : steps) {
        findings.push_back({step, candidatesSeenBy(step, position)});
        apply(step, position);
    }
    // The last steps are tried first, since they tend to be the hardest.
    for (std::size_t before = 0; before != findings.size();) {
        before = findings.size();
        for (auto idle = std::ssize(findings) - 1; idle >= 0 && !stop.stop_requested(); --idle) {
            position = start;
            if (Findings fewer = retraceWithout(findings, idle, position); goal(position)) {
                findings = std::move(fewer);
            }
        }
    }
    Steps needed;
    for (Finding& finding : findings) {
        needed.push_back(std::move(finding.step));
    }
    return needed;
}

} // namespace tokisuji

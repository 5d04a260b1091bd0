#include "core/hints/simplest.h"

#include "core/classic/errands.h"
#include "core/hints/argument_parts.h"
#include "core/step/proof.h"
#include "core/techniques/forcing_nets.h"
#include "core/techniques/survey.h"

#include <algorithm>

namespace tokisuji {
namespace {

constexpr int mostSingles = 3;
/// Past this many inferences, slower ways to a lighter answer are worth a try.
constexpr int longAnswer = 12;

/// About how many inferences a reader must follow. Theory above hard counts for two more.
int inferencesIn(const Steps& steps)
{
    int burden = 0;
    for (const Step& step : steps) {
        if (const auto* net = std::get_if<Net>(&step.pattern)) {
            burden += lengthOf(step) * depthOf(*net) - 1;
        } else {
            burden += lengthOf(step) + (isBasic(step.technique) ? 0 : 2);
        }
    }
    return burden;
}

/// Of equals, it keeps the first.
struct Lightest {
    Steps steps;

    void consider(Steps other)
    {
        if (!other.empty() && (steps.empty() || inferencesIn(other) < inferencesIn(steps))) {
            steps = std::move(other);
        }
    }
};

Search everySingle(const Search& search)
{
    return {techniquesUpTo(Level::Easy), search.stop};
}

Search withSingles(Search search)
{
    search.techniques.merge(techniquesUpTo(Level::Easy));
    return search;
}

std::optional<Step> noFinish(const Position& /*position*/)
{
    return std::nullopt;
}

/// Exactly `count` singles that reach the goal.
Steps singlesTo(const Goal& goal, const Position& position, const TechniqueSet& singles, int count)
{
    CandidateSet tried;
    for (const Technique technique : singles) {
        for (const Step& step : stepsOf(technique, position)) {
            if (step.place.isSubsetOf(tried)) {
                continue;
            }
            tried |= step.place;
            const Position next = after({step}, position);
            Steps rest = count > 1 ? singlesTo(goal, next, singles, count - 1) : Steps{};
            if ((count > 1 ? !rest.empty() : goal(next)) && !findFlaw(step, position)) {
                rest.insert(rest.begin(), step);
                return rest;
            }
        }
    }
    return {};
}

/// The fewest, and of those, ones that a beginner knows.
Steps fewSingles(const Position& position, const Goal& goal, int most = mostSingles)
{
    for (int count = 1; count <= most; ++count) {
        for (const Level level : {Level::Beginner, Level::Easy}) {
            if (Steps steps = singlesTo(goal, position, techniquesUpTo(level), count);
                !steps.empty()) {
                return steps;
            }
        }
    }
    return {};
}

std::optional<Step> whatIf(Technique net, Candidate candidate, const Position& position,
                           const Search& search)
{
    std::optional<Step> step = netAgainst(net, candidate, position, search.stop);
    if (const std::optional<Step> direct = netOfConsequencesAgainst(candidate, position);
        direct && (!step || lengthOf(*direct) <= lengthOf(*step))) {
        step = direct;
    }
    return step && !findFlaw(*step, position, search.stop) ? step : std::nullopt;
}

/// A "pair" one of whose cells has one candidate is sound, and is no way to explain anything.
bool hidesASingle(const Step& step, const Position& position)
{
    return std::ranges::any_of(step.premises,
                               [&](Premise premise) { return premise.optionCount(position) < 2; });
}

/// A named pattern, or a "what if" where that is lighter.
std::optional<Step> oneStepAgainst(Candidate candidate, const Position& position,
                                   const Search& search)
{
    const std::optional<Step> plain = whatIf(Technique::ForcingNet, candidate, position, search);
    Lightest lightest;
    Survey survey(position);
    for (const Technique technique : search.techniques) {
        if (isSingle(technique) || infoOf(technique).family == Family::Net) {
            continue;
        }
        for (const Step& step : provedStepsOf(technique, survey, search.stop)) {
            if (ruledOutBy(step, position.rules()).contains(candidate) &&
                !hidesASingle(step, position)) {
                lightest.consider({step});
            }
        }
    }
    if (plain) {
        lightest.consider({*plain});
    }
    return lightest.steps.empty() ? std::nullopt : std::optional(lightest.steps.front());
}

} // namespace

Steps simplestAgainst(Candidate candidate, const Position& position, const Search& search)
{
    if (isWorthSending(position.rules(), search)) {
        return sendForSteps(Errand::SimplestAgainst, position, search, candidate).steps;
    }
    const Goal gone = [&](const Position& end) { return !end.allCandidates().contains(candidate); };
    Lightest lightest{fewSingles(position, gone)};
    if (!lightest.steps.empty()) {
        return lightest.steps;
    }
    lightest.consider(argumentBySolving(position, everySingle(search), gone, noFinish));
    if (const std::optional<Step> step = oneStepAgainst(candidate, position, search)) {
        lightest.consider({*step});
    }
    if (lightest.steps.empty() || inferencesIn(lightest.steps) > longAnswer) {
        lightest.consider(argumentBySolving(position, withSingles(search), gone, noFinish));
        lightest.consider(
            argumentBySolving(position, withSingles(search), gone, [&](const Position& now) {
                return whatIf(Technique::ForcingNet, candidate, now, search);
            }));
    }
    if (lightest.steps.empty() || inferencesIn(lightest.steps) > longAnswer) {
        if (const std::optional<Step> step =
                whatIf(Technique::NestedForcingNet, candidate, position, search)) {
            lightest.consider({*step});
        }
    }
    return withoutIdleRemovals(lightest.steps, position, gone, search.stop);
}

Steps simplestFor(Candidate candidate, const Position& position, const Search& search)
{
    if (isWorthSending(position.rules(), search)) {
        return sendForSteps(Errand::SimplestFor, position, search, candidate).steps;
    }
    const Goal placed = [&](const Position& end) {
        return !end.emptyCells().contains(candidate.cell());
    };
    Lightest lightest{fewSingles(position, placed)};
    if (!lightest.steps.empty()) {
        return lightest.steps;
    }
    const auto finish = [&](const Position& now) {
        const Steps last = fewSingles(now, placed, 1);
        return last.empty() ? std::nullopt : std::optional(last.front());
    };
    lightest.consider(argumentBySolving(position, withSingles(search), placed, finish));
    const std::vector<CandidateSet> rivals = rivalsOf(candidate, position);
    for (const CandidateSet& each : rivals) {
        if (each.size() > rivals.front().size()) {
            break;
        }
        Steps steps;
        Position now = position;
        for (const Candidate rival : each) {
            if (now.allCandidates().contains(rival)) {
                const Steps against = simplestAgainst(rival, now, search);
                now = after(against, now);
                steps.insert(steps.end(), against.begin(), against.end());
            }
        }
        if (const std::optional<Step> single = placed(now) ? std::nullopt : finish(now)) {
            steps.push_back(*single);
        }
        if (placed(after(steps, position))) {
            lightest.consider(withoutIdleSteps(steps, position, placed, withSingles(search)));
        }
    }
    return withoutIdleRemovals(lightest.steps, position, placed, search.stop);
}

} // namespace tokisuji

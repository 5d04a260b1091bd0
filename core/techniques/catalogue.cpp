#include "core/techniques/catalogue.h"

#include "core/exact/solver.h"
#include "core/techniques/als_patterns.h"
#include "core/techniques/bent_sets.h"
#include "core/techniques/chains.h"
#include "core/techniques/colouring.h"
#include "core/techniques/finned_fish.h"
#include "core/techniques/fish.h"
#include "core/techniques/forcing_chains.h"
#include "core/techniques/forcing_nets.h"
#include "core/techniques/intersections.h"
#include "core/techniques/singles.h"
#include "core/techniques/sue_de_coq.h"
#include "core/techniques/tuples.h"
#include "core/techniques/uniqueness.h"

#include <algorithm>
#include <tuple>

namespace tokisuji {
namespace {

struct Finder {
    void (*find)(Technique, const Position&, StepSink&);
    /// There is no end to its steps.
    bool openEnded = false;
};

Finder finderOf(Family family)
{
    switch (family) {
    case Family::FullHouse:
        return {findFullHouses};
    case Family::HiddenSingle:
        return {findHiddenSingles};
    case Family::NakedSingle:
        return {findNakedSingles};
    case Family::Pointing:
    case Family::Claiming:
        return {findIntersections};
    case Family::NakedTuple:
    case Family::HiddenTuple:
        return {findTuples};
    case Family::Fish:
        return {findFish};
    case Family::FinnedFish:
        return {findFinnedFish};
    case Family::ComplexFish:
        return {findFinnedFish, true};
    case Family::ShortChain:
        return {findShortChains};
    case Family::Chain:
        return {findChains, true};
    case Family::BentSet:
        return {findBentSets};
    case Family::Rectangle:
        return {findRectangles};
    case Family::Bug:
        return {findBug};
    case Family::Colouring:
        return {findColourings};
    case Family::SueDeCoq:
        return {findSueDeCoq, true};
    case Family::AlsXz:
        return {findAlsXz, true};
    case Family::DeathBlossom:
        return {findDeathBlossoms, true};
    case Family::ForcingChain:
        return {findForcingChains, true};
    case Family::Net:
        break;
    }
    return {findForcingNets, true};
}

std::vector<Step> runFinder(Technique technique, const Position& position, StepSink sink)
{
    const TechniqueInfo& info = infoOf(technique);
    finderOf(info.family).find(technique, position, sink);
    std::vector<Step> steps = sink.take();
    if (info.assumesUniqueness() && !steps.empty() &&
        solve(position.givens()).verdict() != Verdict::One) {
        steps.clear();
    }
    return steps;
}

/// The shorter argument first; then a placement; then the step that removes more.
auto effortOf(const Step& step)
{
    return std::tuple(lengthOf(step), step.place.empty(), -step.remove.size());
}

} // namespace

TechniqueSet techniquesWhere(const std::function<bool(const TechniqueInfo&)>& keep)
{
    TechniqueSet techniques;
    for (const TechniqueInfo& info : ladder()) {
        if (keep(info)) {
            techniques.insert(info.technique);
        }
    }
    return techniques;
}

TechniqueSet techniquesUpTo(Level level)
{
    return techniquesWhere(
        [level](const TechniqueInfo& info) { return info.level <= level && !info.isOptional(); });
}

std::optional<Step> easiestStep(const Position& position, const Search& search)
{
    for (const Technique technique : search.techniques) {
        if (search.stop.stop_requested() || position.isFull()) {
            break;
        }
        std::vector<Step> steps =
            runFinder(technique, position, {StepSink::Want::Easiest, search.stop});
        if (!steps.empty()) {
            return std::move(*std::ranges::min_element(steps, {}, effortOf));
        }
    }
    return std::nullopt;
}

std::vector<Step> stepsOf(Technique technique, const Position& position,
                          const std::stop_token& stop)
{
    std::vector<Step> found = runFinder(technique, position, {StepSink::Want::All, stop});
    const bool openEnded = finderOf(infoOf(technique).family).openEnded;
    if (infoOf(technique).size == 0) {
        std::ranges::stable_sort(found, {}, effortOf);
    }
    std::vector<Step> steps;
    CandidateSet concluded;
    std::set<std::tuple<PremiseSet, CandidateSet, CandidateSet>> seen;
    for (Step& step : found) {
        const CandidateSet conclusions = step.place | step.remove;
        if (openEnded ? !conclusions.isSubsetOf(concluded)
                      : seen.emplace(step.premises, step.place, step.remove).second) {
            concluded |= conclusions;
            steps.push_back(std::move(step));
        }
    }
    return steps;
}

} // namespace tokisuji

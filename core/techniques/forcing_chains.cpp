#include "core/techniques/forcing_chains.h"

#include "core/model/conflicts.h"
#include "core/techniques/reach.h"

namespace tokisuji {
namespace {

struct ForcingChainSearch {
    const Position& position;
    LinkGraph graph{position, {.cells = true, .houses = true, .groups = true, .withinCells = true}};
    Reach reach{graph};

    int linksNeeded(Candidate option, Candidate target) const
    {
        int links = 0;
        while (!reach.ifTrue(graph.idOf(option), links).contains(target)) {
            ++links;
        }
        return links;
    }

    /// For each candidate that some stem rules out, the stem with the fewest links in all.
    std::map<Candidate, std::pair<int, Premise>> bestStems() const
    {
        std::map<Candidate, std::pair<int, Premise>> best;
        for (const Premise stem : allPremises) {
            const CandidateSet options = stem.options(position);
            CandidateSet targets =
                options.size() >= 2 ? CandidateSet::all() - options : CandidateSet{};
            for (const Candidate option : options) {
                targets &= reach.ifTrue(graph.idOf(option), reach.length());
            }
            for (const Candidate target : targets) {
                std::pair choice(0, stem);
                for (const Candidate option : options) {
                    choice.first += linksNeeded(option, target);
                }
                if (choice.first > 0 && (!best.contains(target) || choice < best[target])) {
                    best[target] = choice;
                }
            }
        }
        return best;
    }

    std::optional<Step> stepFor(Premise stem, Candidate target) const
    {
        Branches pattern{stem, {}};
        Step step{Technique::ForcingChain, {stem}, {}, position.allCandidates()};
        for (const Candidate option : stem.options(position)) {
            std::optional<Links> links =
                reach.traceTrue(graph.idOf(option), linksNeeded(option, target), target,
                                [](const Links&) { return true; });
            if (!links) {
                return std::nullopt;
            }
            step.premises |= premisesOf(*links);
            step.remove &= conflictsOfAll(links->empty() ? CandidateSet{option}
                                                         : links->back().to.candidates());
            pattern.branches.push_back({option, std::move(*links)});
        }
        step.pattern = std::move(pattern);
        return step;
    }
};

} // namespace

void findForcingChains(Technique /*technique*/, const Position& position, StepSink& sink)
{
    ForcingChainSearch search{position};
    while (search.reach.extend()) {
    }
    for (const auto& [target, choice] : search.bestStems()) {
        if (std::optional<Step> step = search.stepFor(choice.second, target)) {
            sink.offer(std::move(*step));
        }
    }
}

} // namespace tokisuji

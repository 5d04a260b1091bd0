#include "core/techniques/colouring.h"

#include "core/model/conflicts.h"
#include "core/techniques/link_graph.h"

#include <algorithm>
#include <optional>

namespace tokisuji {
namespace {

using Clash = std::pair<Candidate, Candidate>;

Candidate candidateOf(const Node& node)
{
    return Candidate::of(node.digit, node.cells.first());
}

/// The links of each cluster are a tree, each from a candidate that was coloured earlier.
std::vector<Cluster> clustersOf(const LinkGraph& graph)
{
    std::vector<Cluster> clusters;
    CandidateSet coloured;
    for (const LinkGraph::Vertex& root : graph.vertices()) {
        if (root.strong.empty() || coloured.contains(candidateOf(root.node))) {
            continue;
        }
        Cluster cluster{{}, {root.node.candidates(), {}}};
        std::vector<Candidate> queue{candidateOf(root.node)};
        coloured.insert(queue[0]);
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int side = cluster.sides[0].contains(queue[next]) ? 1 : 0;
            for (const LinkGraph::Edge& edge : graph[graph.idOf(queue[next])].strong) {
                if (const Candidate other = candidateOf(edge.link.to); !coloured.contains(other)) {
                    coloured.insert(other);
                    queue.push_back(other);
                    cluster.sides.at(side).insert(other);
                    cluster.links.push_back(edge.link);
                }
            }
        }
        clusters.push_back(std::move(cluster));
    }
    return clusters;
}

Cluster flipped(Cluster cluster)
{
    std::swap(cluster.sides[0], cluster.sides[1]);
    return cluster;
}

/// Cuts off the twigs that lead to nothing in `needed`.
Cluster pruned(Cluster cluster, const CandidateSet& needed)
{
    const auto isLooseEnd = [&](const Node& node) {
        return !needed.contains(candidateOf(node)) &&
               std::ranges::count_if(cluster.links, [&](const Link& link) {
                   return link.from == node || link.to == node;
               }) == 1;
    };
    const auto isTwig = [&](const Link& link) {
        return isLooseEnd(link.from) || isLooseEnd(link.to);
    };
    for (auto twig = std::ranges::find_if(cluster.links, isTwig); twig != cluster.links.end();
         twig = std::ranges::find_if(cluster.links, isTwig)) {
        cluster.links.erase(twig);
    }
    CandidateSet kept;
    for (const Link& link : cluster.links) {
        kept |= link.from.candidates() | link.to.candidates();
    }
    cluster.sides = {cluster.sides[0] & kept, cluster.sides[1] & kept};
    return cluster;
}

std::optional<Clash> clashBetween(const CandidateSet& first, const CandidateSet& second)
{
    for (const Candidate candidate : first) {
        if (const CandidateSet hit = conflictsOf(candidate) & second; !hit.empty()) {
            return Clash{candidate, hit.first()};
        }
    }
    return std::nullopt;
}

struct ColouringRules {
    Technique technique;
    StepSink& sink;
    CandidateSet alive;

    void offer(Colouring colouring, const CandidateSet& removals) const
    {
        PremiseSet premises;
        for (const Cluster& cluster : colouring.clusters) {
            premises |= premisesOf(cluster.links);
        }
        const bool oneDigit = Subjects(premises).cells.empty();
        if (premises.size() >= 2 && premises.size() <= mostPremises &&
            oneDigit == (technique != Technique::Medusa)) {
            sink.offer({technique, premises, {}, removals, std::move(colouring)});
        }
    }

    /// The candidates that see both sets, and one member of each set that each of them sees.
    std::pair<CandidateSet, CandidateSet> trappedBetween(const CandidateSet& first,
                                                         const CandidateSet& second,
                                                         const CandidateSet& coloured) const
    {
        CandidateSet witnesses;
        const CandidateSet trapped = (alive - coloured).where([&](Candidate c) {
            return conflictsOf(c).intersects(first) && conflictsOf(c).intersects(second);
        });
        for (const Candidate candidate : trapped) {
            for (const CandidateSet& side : {first, second}) {
                if (const CandidateSet seen = conflictsOf(candidate) & side;
                    !seen.intersects(witnesses)) {
                    witnesses.insert(seen.first());
                }
            }
        }
        return {trapped, witnesses};
    }

    void applyTo(const Cluster& cluster) const
    {
        for (const Cluster& turned : {cluster, flipped(cluster)}) {
            if (const std::optional<Clash> clash = clashBetween(turned.sides[0], turned.sides[0])) {
                offer({Colouring::Rule::Wrap, {turned}, {*clash}}, turned.sides[0]);
            }
        }
        const auto& [first, second] = cluster.sides;
        if (const auto [trapped, witnesses] = trappedBetween(first, second, first | second);
            !trapped.empty()) {
            offer({Colouring::Rule::Trap, {pruned(cluster, witnesses)}}, trapped);
        }
    }

    void applyTo(const Cluster& first, const Cluster& second) const
    {
        const std::optional<Clash> clash = clashBetween(first.sides[0], second.sides[0]);
        if (!clash) {
            return;
        }
        if (const std::optional<Clash> other = clashBetween(first.sides[0], second.sides[1])) {
            offer({Colouring::Rule::Surrounded,
                   {first, pruned(second, {clash->second, other->second})},
                   {*clash, *other}},
                  first.sides[0]);
        }
        auto [trapped, needed] =
            trappedBetween(first.sides[1], second.sides[1],
                           first.sides[0] | first.sides[1] | second.sides[0] | second.sides[1]);
        if (!trapped.empty()) {
            needed |= {clash->first, clash->second};
            offer({Colouring::Rule::Bridge,
                   {pruned(first, needed), pruned(second, needed)},
                   {*clash}},
                  trapped);
        }
    }
};

} // namespace

void findColourings(Technique technique, const Position& position, StepSink& sink)
{
    const bool medusa = technique == Technique::Medusa;
    const std::vector<Cluster> clusters =
        clustersOf(LinkGraph(position, {.cells = medusa, .houses = true}));
    for (const Cluster& cluster : clusters) {
        const DigitSet digits = medusa ? allDigits : digitsOf(cluster.sides[0]);
        const ColouringRules rules{technique, sink, position.candidatesOf(digits, allCells)};
        if (technique != Technique::MultiColors) {
            rules.applyTo(cluster);
            continue;
        }
        for (const Cluster& other : clusters) {
            if (&other != &cluster && digitsOf(other.sides[0]) == digits) {
                for (const Cluster& turned : {cluster, flipped(cluster)}) {
                    rules.applyTo(turned, other);
                    rules.applyTo(turned, flipped(other));
                }
            }
        }
    }
}

} // namespace tokisuji

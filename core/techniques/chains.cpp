#include "core/techniques/chains.h"

#include "core/model/conflicts.h"
#include "core/step/chain_shapes.h"
#include "core/step/story.h"
#include "core/techniques/reach.h"

#include <algorithm>

namespace tokisuji {
namespace {

using NodeId = LinkGraph::NodeId;

LinkKinds linkKindsOf(Technique technique)
{
    switch (technique) {
    case Technique::EmptyRectangle:
        return {.houses = true, .groups = true};
    case Technique::XyWing:
    case Technique::RemotePair:
    case Technique::XyChain:
        return {.cells = true};
    case Technique::WWing:
        return {.cells = true, .houses = true};
    case Technique::Aic:
        return {.cells = true, .houses = true, .withinCells = true};
    case Technique::GroupedAic:
        return {.cells = true, .houses = true, .groups = true, .withinCells = true};
    case Technique::AlsXyWing:
    case Technique::AlsChain:
        return {.cells = true, .sets = true};
    case Technique::AlsAic:
        return {.cells = true, .houses = true, .groups = true, .sets = true, .withinCells = true};
    default:
        return {.houses = true};
    }
}

CandidateSet excludedByEither(const Node& first, const Node& second)
{
    return conflictsOfAll(first.candidates() | second.candidates());
}

/// In a loop, one end of every weak link is true, and a set keeps each digit that is not a link's.
CandidateSet excludedByLoop(const Links& links, const Position& position)
{
    CandidateSet excluded;
    for (std::size_t i = 0; i < links.size(); ++i) {
        const Link& link = links[i];
        excluded |= excludedByEither(link.to, links[(i + 1) % links.size()].from);
        for (const Digit kept :
             position.digitsFitting(link.cells) - DigitSet{link.from.digit, link.to.digit}) {
            excluded |= conflictsOfAll(position.candidatesOf({kept}, link.cells));
        }
    }
    return excluded;
}

struct ShortChainWalk {
    Technique technique;
    const Position& position;
    StepSink& sink;
    LinkGraph graph{position, linkKindsOf(technique)};
    Links chain{};

    void fromFalse(const LinkGraph::Vertex& vertex, const LinkGraph::Vertex& start)
    {
        for (const LinkGraph::Edge& edge : vertex.strong) {
            chain.push_back(edge.link);
            if (std::ssize(chain) < infoOf(technique).size) {
                for (const NodeId next : graph[edge.to].weak) {
                    fromFalse(graph[next], start);
                }
            } else if (start.excluded.intersects(graph[edge.to].excluded) &&
                       premisesOf(chain).size() == std::ssize(chain) &&
                       isChainOf(technique, chain)) {
                sink.offer(chainStep(technique, chain, position));
            }
            chain.pop_back();
        }
    }
};

void findChainsIn(const LinkGraph& graph, Technique technique, const Position& position,
                  StepSink& sink)
{
    const int longest = technique == Technique::AlsXyWing ? 3 : mostPremises;
    const Reach::Accept accept = [technique](const Links& links) {
        return isChainOf(technique, links) && premisesOf(links).size() <= mostPremises;
    };
    Reach reach(graph);
    CandidateSet done;
    // A little beyond the last length that rules out anything new: the shortest chain for a
    // candidate may go by another name, and a longer one by this.
    for (int spare = 3; spare > 0 && reach.length() < longest && !sink.satisfied();) {
        spare -= reach.extend() ? 0 : 1;
        const int length = reach.length();
        CandidateSet found;
        for (int i = 0; length > 1 && i < graph.size(); ++i) {
            const NodeId start{i};
            for (const Candidate target :
                 (graph[start].excluded & reach.ifFalse(start, length)) - done) {
                if (std::optional<Links> links = reach.traceFalse(start, length, target, accept)) {
                    sink.offer(chainStep(technique, std::move(*links), position));
                    found.insert(target);
                }
            }
        }
        done |= found;
    }
}

} // namespace

Step chainStep(Technique technique, Links links, const Position& position)
{
    const Node first = links.front().from;
    const Node last = links.back().to;
    const CandidateSet alive = position.allCandidates();
    Step step{technique, premisesOf(links)};
    step.remove = excludedByEither(first, last) & alive;
    bool loop = false;
    if (technique == Technique::RemotePair) {
        // The cells alternate, so the ends hold one digit each.
        const Link& link = links.front();
        step.remove = position.candidatesOf({link.from.digit, link.to.digit},
                                            commonPeersOf(first.cells | last.cells));
    } else if (first == last && first.cells.isSingle()) {
        step.place = first.candidates();
        step.remove = {};
    } else if (infoOf(technique).family != Family::ShortChain && excludes(last, first)) {
        const CandidateSet more = excludedByLoop(links, position) & alive;
        loop = more != step.remove;
        step.remove = more;
    }
    step.pattern = Chain{std::move(links), loop};
    return step;
}

void findShortChains(Technique technique, const Position& position, StepSink& sink)
{
    ShortChainWalk walk{technique, position, sink};
    for (const LinkGraph::Vertex& start : walk.graph.vertices()) {
        walk.fromFalse(start, start);
    }
}

void findChains(Technique technique, const Position& position, StepSink& sink)
{
    LinkKinds kinds = linkKindsOf(technique);
    if (technique != Technique::RemotePair) {
        findChainsIn(LinkGraph(position, kinds), technique, position, sink);
        return;
    }
    std::map<DigitSet, int> cellsHolding;
    for (const Cell cell : position.emptyCells()) {
        kinds.digits = position.candidates(cell);
        if (kinds.digits.size() == 2 && ++cellsHolding[kinds.digits] == 4) {
            findChainsIn(LinkGraph(position, kinds), technique, position, sink);
        }
    }
}

} // namespace tokisuji

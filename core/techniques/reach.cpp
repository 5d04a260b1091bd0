#include "core/techniques/reach.h"

#include <algorithm>

namespace tokisuji {

struct Reach::Tracer {
    const Reach& reach;
    Candidate target;
    const Accept& accept;
    Links chain{};
    int patience = 400;

    bool isFresh(const Link& link) const
    {
        return std::ranges::none_of(chain, [&](const Link& used) {
            return used.from == link.from || used.to == link.to ||
                   (used.from == link.to && used.to == link.from);
        });
    }

    bool fromFalse(NodeId id, int links)
    {
        for (const LinkGraph::Edge& edge : reach.graph_[id].strong) {
            if (reach.ifTrue(edge.to, links - 1).contains(target) && --patience > 0 &&
                isFresh(edge.link)) {
                chain.push_back(edge.link);
                if (fromTrue(edge.to, links - 1)) {
                    return true;
                }
                chain.pop_back();
            }
        }
        return false;
    }

    bool fromTrue(NodeId id, int links)
    {
        if (links == 0) {
            return accept(chain);
        }
        return std::ranges::any_of(reach.graph_[id].weak, [&](NodeId next) {
            return patience > 0 && reach.ifFalse(next, links).contains(target) &&
                   fromFalse(next, links);
        });
    }
};

Reach::Reach(const LinkGraph& graph)
    : graph_(graph), ifTrue_(1), ifFalse_(1, std::vector<CandidateSet>(graph.size()))
{
    for (const LinkGraph::Vertex& vertex : graph.vertices()) {
        ifTrue_[0].push_back(vertex.excluded);
    }
}

bool Reach::extend()
{
    std::vector<CandidateSet> whenFalse(graph_.size());
    for (int i = 0; i < graph_.size(); ++i) {
        for (const LinkGraph::Edge& edge : graph_[NodeId{i}].strong) {
            whenFalse[i] |= ifTrue(edge.to, length());
        }
    }
    std::vector<CandidateSet> whenTrue = ifTrue_[0];
    for (int i = 0; i < graph_.size(); ++i) {
        for (const NodeId next : graph_[NodeId{i}].weak) {
            whenTrue[i] |= whenFalse[static_cast<int>(next)];
        }
    }
    const bool grew = whenFalse != ifFalse_.back();
    ifFalse_.push_back(std::move(whenFalse));
    ifTrue_.push_back(std::move(whenTrue));
    return grew;
}

std::optional<Links> Reach::traceFalse(NodeId id, int links, Candidate target,
                                       const Accept& accept) const
{
    Tracer tracer{*this, target, accept};
    return tracer.fromFalse(id, links) ? std::optional(std::move(tracer.chain)) : std::nullopt;
}

std::optional<Links> Reach::traceTrue(NodeId id, int links, Candidate target,
                                      const Accept& accept) const
{
    Tracer tracer{*this, target, accept};
    return tracer.fromTrue(id, links) ? std::optional(std::move(tracer.chain)) : std::nullopt;
}

} // namespace tokisuji

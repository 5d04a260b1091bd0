#include "core/techniques/reach.h"

#include <algorithm>

namespace tokisuji {

struct Reach::Tracer {
    const Reach& reach;
    Target target;
    const Accept& accept;
    std::vector<const LinkGraph::Edge*> edges{};
    Links chain{};
    int patience = 400;

    bool isFresh(const LinkGraph::Edge& edge) const
    {
        return std::ranges::none_of(edges, [&](const LinkGraph::Edge* used) {
            return used->from == edge.from || used->to == edge.to ||
                   (used->from == edge.to && used->to == edge.from);
        });
    }

    bool fromFalse(NodeId id, int links)
    {
        const TargetTable& onward = reach.ifTrue(links - 1);
        for (const LinkGraph::Edge& edge : reach.graph_.strong()[id]) {
            if (onward.contains(edge.to, target) && --patience > 0 && isFresh(edge)) {
                edges.push_back(&edge);
                if (fromTrue(edge.to, links - 1)) {
                    return true;
                }
                edges.pop_back();
            }
        }
        return false;
    }

    bool fromTrue(NodeId id, int links)
    {
        if (links == 0) {
            chain.resize(edges.size());
            std::ranges::transform(edges, chain.begin(),
                                   [&](const auto* edge) { return reach.graph_.linkOf(*edge); });
            return accept(chain);
        }
        const TargetTable& onward = reach.ifFalse(links);
        return std::ranges::any_of(reach.graph_.weak()[id], [&](NodeId next) {
            return patience > 0 && onward.contains(next, target) && fromFalse(next, links);
        });
    }
};

bool Reach::extendTo(int links)
{
    while (!longest_ && std::ssize(levels_) < links) {
        Extent next = levels_.empty()
                          ? Extent{{graph_.size(), graph_.targetCount()}, graph_.excluded()}
                          : levels_.back();
        const auto endOf = [](const LinkGraph::Edge& edge) { return edge.to; };
        if (next.ifFalse.gather(graph_.linked(), graph_.strong(), endOf, next.ifTrue)) {
            next.ifTrue.gather(graph_.sources(), graph_.weak(), std::identity(), next.ifFalse);
        } else {
            longest_ = static_cast<int>(levels_.size());
        }
        levels_.push_back(std::move(next));
    }
    return !longest_ || links <= *longest_;
}

TargetSet Reach::ifAnyIsTrue(const CandidateSet& options, int links) const
{
    TargetSet common = TargetSet::all();
    for (const Candidate option : options) {
        common &= ifTrue(links)[graph_.idOf(option)];
    }
    return common;
}

std::optional<Links> Reach::traceFalse(NodeId id, int links, Target target,
                                       const Accept& accept) const
{
    Tracer tracer{*this, target, accept};
    return tracer.fromFalse(id, links) ? std::optional(std::move(tracer.chain)) : std::nullopt;
}

std::optional<Links> Reach::traceTrue(NodeId id, int links, Target target,
                                      const Accept& accept) const
{
    Tracer tracer{*this, target, accept};
    return tracer.fromTrue(id, links) ? std::optional(std::move(tracer.chain)) : std::nullopt;
}

} // namespace tokisuji

#pragma once

#include "core/techniques/link_graph.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace tokisuji {

/// What each node of a graph rules out through chains of a given number of strong links.
///
/// A search from each node in turn would walk the graph a thousand times. This carries, for every
/// node at once, the set of candidates that it rules out, one link further at each pass. Only then
/// is a chain traced, for a candidate that is known to have one.
class Reach {
public:
    using Accept = std::function<bool(const Links&)>;

    /// As for LinkGraph.
    Reach(const Position& position, const LinkKinds& kinds, std::span<const Als> sets)
        : graph_(position, kinds, sets)
    {
    }

    const LinkGraph& graph() const { return graph_; }

    /// Works out chains of up to so many links, which the functions below then take. False if the
    /// last of those links rules out nothing new.
    bool extendTo(int links);

    /// What each node rules out, in at most `links` links, by being true, or by being false.
    const TargetTable& ifTrue(int links) const
    {
        return links == 0 ? graph_.excluded() : levelOf(links).ifTrue;
    }
    const TargetTable& ifFalse(int links) const { return levelOf(links).ifFalse; }
    /// Whether the node rules out the same candidate either way.
    bool concludes(NodeId id, int links) const
    {
        return graph_.excluded().intersects(id, ifFalse(links), id);
    }
    /// What every one of `options` rules out.
    TargetSet ifAnyIsTrue(const CandidateSet& options, int links) const;

    /// An acceptable chain of exactly `links` links, none used twice, that starts by supposing the
    /// node false (or true) and ends by excluding `target`. The search gives up after a while.
    std::optional<Links> traceFalse(NodeId id, int links, Target target,
                                    const Accept& accept) const;
    std::optional<Links> traceTrue(NodeId id, int links, Target target, const Accept& accept) const;

private:
    struct Tracer;
    struct Extent {
        TargetTable ifFalse;
        TargetTable ifTrue;
    };

    const Extent& levelOf(int links) const
    {
        return levels_[std::min<std::size_t>(links, levels_.size()) - 1];
    }

    LinkGraph graph_;
    /// For one link, two links, and so on. Once nothing more is new, the last stands for the rest.
    std::vector<Extent> levels_;
    /// How many links add something, once that is known.
    std::optional<int> longest_;
};

} // namespace tokisuji

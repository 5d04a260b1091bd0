#pragma once

#include "core/techniques/link_graph.h"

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
    using NodeId = LinkGraph::NodeId;
    using Accept = std::function<bool(const Links&)>;

    explicit Reach(const LinkGraph& graph);

    /// The number of links worked out so far.
    int length() const { return static_cast<int>(ifTrue_.size()) - 1; }
    /// Goes one link further. False if that rules out nothing new.
    bool extend();

    /// Ruled out, in at most `links` links, by the node's being true, or its being false.
    const CandidateSet& ifTrue(NodeId id, int links) const
    {
        return ifTrue_[links][static_cast<int>(id)];
    }
    const CandidateSet& ifFalse(NodeId id, int links) const
    {
        return ifFalse_[links][static_cast<int>(id)];
    }

    /// An acceptable chain of exactly `links` links, none used twice, that starts by supposing the
    /// node false (or true) and ends by excluding `target`. The search gives up after a while.
    std::optional<Links> traceFalse(NodeId id, int links, Candidate target,
                                    const Accept& accept) const;
    std::optional<Links> traceTrue(NodeId id, int links, Candidate target,
                                   const Accept& accept) const;

private:
    struct Tracer;

    const LinkGraph& graph_;
    std::vector<std::vector<CandidateSet>> ifTrue_;
    std::vector<std::vector<CandidateSet>> ifFalse_;
};

} // namespace tokisuji

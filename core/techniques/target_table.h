#pragma once

#include "core/cells/sets.h"
#include "core/techniques/scratch.h"

#include <span>

namespace tokisuji {

/// A node of a LinkGraph.
enum class NodeId : int {};

/// A candidate, numbered among those that a position still has. It is also that candidate's NodeId.
class Target : public Indexed<Target, (Candidate::capacity + 255) / 256 * 256> {
public:
    constexpr Target() = default;
};
using TargetSet = BitSet<Target>;

/// Lists, one for each node, in one block of memory.
template <typename Item>
struct Adjacency {
    Scratch<Item> items;
    /// Where each node's list starts, and then the end of the last.
    Scratch<int> starts;

    std::span<const Item> operator[](NodeId id) const
    {
        const int node = static_cast<int>(id);
        return {items.data() + starts[node], items.data() + starts[node + 1]};
    }
};

/// A TargetSet for each node. It is stored in pages of 256 targets, and as few positions have more
/// candidates than that, the inner loops handle a third of the bits of a CandidateSet.
class TargetTable {
public:
    TargetTable() = default;
    TargetTable(int nodes, int targets)
        : nodes_(nodes), pages_((targets + InPage::capacity - 1) / InPage::capacity),
          cells_(static_cast<std::size_t>(nodes) * pages_)
    {
    }

    void insert(NodeId id, Target target)
    {
        cells_[indexOf(id, pageOf(target))].insert(inPage(target));
    }
    bool contains(NodeId id, Target target) const
    {
        return cells_[indexOf(id, pageOf(target))].contains(inPage(target));
    }

    TargetSet operator[](NodeId id) const
    {
        std::array<Page, Target::capacity / InPage::capacity> all{};
        for (int page = 0; page < pages_; ++page) {
            all[page] = cells_[indexOf(id, page)];
        }
        return std::bit_cast<TargetSet>(all);
    }

    /// `(*this)[id].intersects(other[otherId])`.
    bool intersects(NodeId id, const TargetTable& other, NodeId otherId) const
    {
        bool found = false;
        for (int page = 0; page < pages_; ++page) {
            found |= cells_[indexOf(id, page)].intersects(other.cells_[indexOf(otherId, page)]);
        }
        return found;
    }

    /// Gives each of `nodes` all that its neighbours have in `source`. False if none of it was new.
    template <typename Item, typename NodeOf>
    bool gather(std::span<const NodeId> nodes, const Adjacency<Item>& neighbours, NodeOf nodeOf,
                const TargetTable& source)
    {
        Page added;
        for (int page = 0; page < pages_; ++page) {
            const Page* from = &source.cells_[indexOf({}, page)];
            for (const NodeId id : nodes) {
                Page sum;
                for (const Item& item : neighbours[id]) {
                    sum |= from[static_cast<int>(nodeOf(item))];
                }
                Page& own = cells_[indexOf(id, page)];
                added |= sum - own;
                own |= sum;
            }
        }
        return !added.empty();
    }

private:
    class InPage : public Indexed<InPage, 256> {
    public:
        constexpr InPage() = default;
    };
    using Page = BitSet<InPage>;

    static int pageOf(Target target) { return target.index() / InPage::capacity; }
    static InPage inPage(Target target)
    {
        return InPage::fromIndex(target.index() % InPage::capacity);
    }
    int indexOf(NodeId id, int page) const { return page * nodes_ + static_cast<int>(id); }

    int nodes_ = 0;
    int pages_ = 0;
    Scratch<Page> cells_;
};

} // namespace tokisuji

#include "core/techniques/link_graph.h"

#include <algorithm>
#include <numeric>

namespace tokisuji {

class LinkGraph::Builder {
public:
    Builder(LinkGraph& graph, const Position& position) : graph_(graph), position_(position) {}

    void build()
    {
        const LinkKinds& kinds = graph_.kinds_;
        addCandidates();
        if (kinds.cells) {
            for (const Cell cell : position_.cellsWithCandidates(2, 2)) {
                if (const DigitSet digits = position_.candidates(cell);
                    digits.isSubsetOf(kinds.digits)) {
                    pairs_.push_back({idOf(digits.first(), cell), idOf(*++digits.begin(), cell)});
                }
            }
        }
        if (kinds.houses) {
            for (const House house : position_.rules().houses()) {
                // Two groups hold twice as many places as two houses share.
                const int most = 2 * (kinds.groups ? std::max(1, tables_.widestCrossing()) : 1);
                for (const Digit digit :
                     position_.digitsWithPlaces(house, 2, most) & kinds.digits) {
                    addHouseLinks(digit, house);
                }
            }
        }
        for (int set = 0; set < std::ssize(graph_.sets_); ++set) {
            addSetLinks(set);
        }
        sortStrongLinks();
        graph_.addWeakLinks(position_, seenByGroups_);
    }

private:
    NodeId idOf(Digit digit, Cell cell) const { return graph_.idOf(Candidate::of(digit, cell)); }

    void addCandidates()
    {
        const Rules& rules = position_.rules();
        const DigitSet digits = graph_.kinds_.digits;
        const CandidateSet alive = digits == DigitSet::all()
                                       ? position_.allCandidates()
                                       : position_.candidatesOf(digits, rules.cells());
        graph_.targetCount_ = alive.size();
        graph_.nodes_.reserve(graph_.targetCount_ +
                              (graph_.kinds_.groups ? graph_.targetCount_ : 0) +
                              graph_.sets_.size());
        pairs_.reserve(graph_.targetCount_ + 8 * graph_.sets_.size());
        for (const Candidate candidate : alive) {
            graph_.targets_[candidate] = Target::fromIndex(graph_.size());
            graph_.nodes_.push_back(Node::of(candidate));
        }
    }

    /// Made if it is new. `cells` are the `slotSet` of the house.
    NodeId nodeAt(Digit digit, House house, SlotSet slotSet, const CellSet& cells)
    {
        const Candidate first =
            Candidate::of(digit, position_.rules().cellAt(house, slotSet.first()));
        if (slotSet.isSingle()) {
            return graph_.idOf(first);
        }
        for (int id = lastGroup_[first]; id != 0; id = previousGroup_[id - graph_.targetCount_]) {
            if (graph_.nodes_[id].cells == cells) {
                return NodeId{id};
            }
        }
        const int id = graph_.size();
        graph_.nodes_.push_back({digit, cells});
        previousGroup_.push_back(std::exchange(lastGroup_[first], id));
        seenByGroups_.push_back(tables_.commonPeers(house, slotSet));
        return NodeId{id};
    }

    void addHouseLinks(Digit digit, House house)
    {
        const Rules& rules = position_.rules();
        const SlotSet slotSet = position_.slotsFor(digit, house);
        if (slotSet.size() == 2) {
            pairs_.push_back({idOf(digit, rules.cellAt(house, slotSet.first())),
                              idOf(digit, rules.cellAt(house, *++slotSet.begin())), house});
            return;
        }
        // One end is all that the house shares with another. The other is the rest, if that lies in
        // two houses too.
        std::array<SlotSet, std::size_t{2} * House::capacity> ends;
        int endCount = 0;
        for (const SlotSet crossing : tables_.crossings(house)) {
            const SlotSet part = slotSet & crossing;
            const SlotSet rest = slotSet - part;
            if (tables_.isInACrossing(house, rest) && !part.empty() &&
                std::count(ends.begin(), ends.begin() + endCount, part) == 0) {
                ends[endCount++] = part;
                ends[endCount++] = rest;
                pairs_.push_back({nodeAt(digit, house, part, rules.cellsAt(house, part)),
                                  nodeAt(digit, house, rest, rules.cellsAt(house, rest)), house});
            }
        }
    }

    void addSetLinks(int set)
    {
        const Als& als = graph_.sets_[set];
        const auto slotsOf = [&](Digit digit) {
            return position_.slotsFor(digit, als.house) & als.slotSet;
        };
        // A digit that nothing outside the set sees can neither start a link nor end one.
        const DigitSet useful = als.digits.where(
            [&](Digit digit) { return !als.seenBy(digit).empty() || slotsOf(digit).isSingle(); });
        if (als.slotSet.isSingle() || useful.size() < 2) {
            return;
        }
        std::array<NodeId, Digit::capacity> ends{};
        int count = 0;
        for (const Digit digit : useful) {
            ends[count++] = nodeAt(digit, als.house, slotsOf(digit), als.places(digit));
        }
        for (int from = 0; from < count; ++from) {
            for (int to = from + 1; to < count; ++to) {
                pairs_.push_back({ends[from], ends[to], {}, set});
            }
        }
    }

    /// Files each link under both of its ends.
    void sortStrongLinks()
    {
        auto& [edges, starts] = graph_.strong_;
        starts.assign(graph_.size() + 2, 0);
        for (const Edge& edge : pairs_) {
            ++starts[static_cast<int>(edge.from) + 2];
            ++starts[static_cast<int>(edge.to) + 2];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        edges.resize(2 * pairs_.size());
        for (const Edge& edge : pairs_) {
            edges[starts[static_cast<int>(edge.from) + 1]++] = edge;
            edges[starts[static_cast<int>(edge.to) + 1]++] = {edge.to, edge.from, edge.house,
                                                              edge.set};
        }
        starts.pop_back();

        graph_.linked_.resize(graph_.size());
        int count = 0;
        for (int id = 0; id < graph_.size(); ++id) {
            graph_.linked_[count] = NodeId{id};
            count += static_cast<int>(!graph_.strong_[NodeId{id}].empty());
        }
        graph_.linked_.resize(count);
        for (int id = 0; graph_.kinds_.fromAny && id < graph_.size(); ++id) {
            graph_.all_.push_back(NodeId{id});
        }
    }

    LinkGraph& graph_;
    const Position& position_;
    const SlotTables& tables_ = position_.rules().derived<SlotTables>();
    /// The strong links, each in one direction.
    Scratch<Edge> pairs_;
    /// The common peers of each group, that is, of each node of several cells.
    Scratch<CellSet> seenByGroups_;
    /// The groups with one digit and one first cell form a list, which ends at 0.
    Table<Candidate, int> lastGroup_;
    Scratch<int> previousGroup_;
};

LinkGraph::LinkGraph(const Position& position, const LinkKinds& kinds, std::span<const Als> sets)
    : kinds_(kinds), sets_(sets)
{
    Builder(*this, position).build();
}

Link LinkGraph::linkOf(const Edge& edge) const
{
    Link link{node(edge.from), node(edge.to)};
    if (edge.house) {
        link.house = *edge.house;
    } else {
        link.cells = edge.set < 0 ? link.from.cells : sets_[edge.set].cells;
    }
    return link;
}

} // namespace tokisuji

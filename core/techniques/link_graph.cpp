#include "core/techniques/link_graph.h"

#include "core/model/conflicts.h"
#include "core/techniques/als_index.h"

#include <algorithm>

namespace tokisuji {

LinkGraph::LinkGraph(const Position& position, const LinkKinds& kinds)
    : kinds_(kinds), alive_(position.candidatesOf(kinds.digits, allCells))
{
    for (const Candidate candidate : alive_) {
        singles_[candidate] = add(Node::of(candidate));
    }
    for (const Cell cell : kinds.cells ? position.emptyCells() : CellSet{}) {
        const DigitSet digits = position.candidates(cell);
        if (digits.size() == 2 && digits.isSubsetOf(kinds.digits)) {
            addBothWays({{digits.first(), {cell}}, {*++digits.begin(), {cell}}, {cell}});
        }
    }
    for (const House house : kinds.houses ? allHouses : HouseSet{}) {
        for (const Digit digit : position.openDigits(house) & kinds.digits) {
            addHouseLinks(digit, house, position.places(digit, house));
        }
    }
    if (kinds.sets) {
        addSetLinks(position);
    }
    addWeakLinks();
}

LinkGraph::NodeId LinkGraph::add(const Node& node)
{
    const auto [entry, isNew] = ids_[node.digit].try_emplace(node.cells, NodeId{size()});
    if (isNew) {
        const CandidateSet excluded = kinds_.withinCells
                                          ? conflictsOfAll(node.candidates())
                                          : everyCandidate({node.digit}, commonPeersOf(node.cells));
        vertices_.push_back({node, excluded & alive_});
    }
    return entry->second;
}

void LinkGraph::addBothWays(const Link& link)
{
    const NodeId from = add(link.from);
    const NodeId to = add(link.to);
    vertices_[static_cast<int>(from)].strong.push_back({to, link});
    vertices_[static_cast<int>(to)].strong.push_back(
        {from, {link.to, link.from, link.cells, link.house}});
}

void LinkGraph::addHouseLinks(Digit digit, House house, const CellSet& places)
{
    if (places.size() == 2) {
        addBothWays({{digit, {places.first()}}, {digit, {*++places.begin()}}, {}, house});
        return;
    }
    if (!kinds_.groups) {
        return;
    }
    // One end is all that the house shares with another. The other is the rest, if that lies in a
    // line and a box too.
    std::vector<CellSet> ends;
    for (const House other : housesTouching(places) & (house.isBox() ? allLines : allBoxes)) {
        const CellSet part = places & cellsOf(other);
        const CellSet rest = places - part;
        if (!rest.empty() && housesHolding(rest).size() >= 2 &&
            std::ranges::find(ends, part) == ends.end()) {
            ends.insert(ends.end(), {part, rest});
            addBothWays({{digit, part}, {digit, rest}, {}, house});
        }
    }
}

void LinkGraph::addSetLinks(const Position& position)
{
    for (const Als& als : almostLockedSets(position)) {
        // A digit that nothing outside the set sees can neither start a link nor end one.
        const DigitSet useful = als.digits.where([&](Digit digit) {
            return !als.seenBy[digit].empty() || als.places[digit].isSingle();
        });
        for (const Digit from : als.cells.isSingle() ? DigitSet{} : useful) {
            for (const Digit to : useful.where([from](Digit digit) { return digit > from; })) {
                addBothWays(als.link(from, to));
            }
        }
    }
}

void LinkGraph::addWeakLinks()
{
    Table<Digit, std::vector<std::pair<CellSet, NodeId>>> linked;
    for (int i = 0; i < size(); ++i) {
        if (const Vertex& vertex = vertices_[i]; !vertex.strong.empty()) {
            linked[vertex.node.digit].emplace_back(vertex.node.cells, NodeId{i});
        }
    }
    for (Vertex& vertex : vertices_) {
        const CellSet seen = commonPeersOf(vertex.node.cells);
        for (const auto& [cells, id] : linked[vertex.node.digit]) {
            if (cells.isSubsetOf(seen)) {
                vertex.weak.push_back(id);
            }
        }
        for (const Candidate other :
             kinds_.withinCells ? within(vertex.excluded, vertex.node.cells) : CandidateSet{}) {
            if (!(*this)[idOf(other)].strong.empty()) {
                vertex.weak.push_back(idOf(other));
            }
        }
    }
}

} // namespace tokisuji

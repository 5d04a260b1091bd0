#pragma once

#include "core/step/pattern.h"

#include <map>
#include <vector>

namespace tokisuji {

/// Which links a graph has.
struct LinkKinds {
    /// Cells with two candidates.
    bool cells = false;
    /// Digits with two places in a house.
    bool houses = false;
    /// The same, where a place may be the cells that a line shares with a box.
    bool groups = false;
    /// Almost locked sets of several cells.
    bool sets = false;
    /// Weak links between the digits of one cell, besides those between places of one digit.
    bool withinCells = false;
    /// Only links whose digits are all among these.
    DigitSet digits = allDigits;
};

/// The strong and weak links of a position. Every chain, colouring and forcing chain walks one.
class LinkGraph {
public:
    enum class NodeId : int {};

    struct Edge {
        NodeId to;
        Link link;
    };

    struct Vertex {
        Node node;
        /// The candidates that are false if the node is true.
        CandidateSet excluded;
        /// From this node; the simplest first.
        std::vector<Edge> strong{};
        /// The nodes that are false if this one is true, and that have a strong link to go on by.
        std::vector<NodeId> weak{};
    };

    /// Every candidate has a vertex.
    LinkGraph(const Position& position, const LinkKinds& kinds);

    int size() const { return static_cast<int>(vertices_.size()); }
    const Vertex& operator[](NodeId id) const { return vertices_[static_cast<int>(id)]; }
    NodeId idOf(Candidate candidate) const { return singles_[candidate]; }
    const std::vector<Vertex>& vertices() const { return vertices_; }

private:
    NodeId add(const Node& node);
    void addBothWays(const Link& link);
    void addHouseLinks(Digit digit, House house, const CellSet& places);
    void addSetLinks(const Position& position);
    void addWeakLinks();

    LinkKinds kinds_;
    CandidateSet alive_;
    std::vector<Vertex> vertices_;
    Table<Candidate, NodeId> singles_;
    Table<Digit, std::map<CellSet, NodeId>> ids_;
};

} // namespace tokisuji

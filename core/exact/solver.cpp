#include "core/exact/solver.h"

namespace tokisuji {
namespace {

/// One node of the search. A filled cell stays in its digit's set, so a house with no place for a
/// digit is always a contradiction.
struct Node {
    Table<Digit, CellSet> places;
    /// The houses that still lack each digit.
    Table<Digit, HouseSet> lacking;
    CellSet empty;

    void place(Digit digit, Cell cell)
    {
        for (const Digit other : allDigits) {
            places[other].erase(cell);
        }
        places[digit] -= peersOf(cell);
        places[digit].insert(cell);
        lacking[digit] -= housesOf(cell);
        empty.erase(cell);
    }

    DigitSet digitsAt(Cell cell) const
    {
        return allDigits.where([&](Digit digit) { return places[digit].contains(cell); });
    }
};

/// The cells with at least one, two and three candidates, counted for all cells at once.
struct Census {
    explicit Census(const Node& node)
    {
        for (const Digit digit : allDigits) {
            three |= two & node.places[digit];
            two |= one & node.places[digit];
            one |= node.places[digit];
        }
    }

    CellSet one, two, three;
};

enum class Progress : std::uint8_t { Contradiction, Stalled, Placed };

Progress placeNakedSingles(Node& node)
{
    const Census census(node);
    if (census.one != allCells) {
        return Progress::Contradiction;
    }
    const CellSet singles = node.empty - census.two;
    for (const Digit digit : allDigits) {
        for (const Cell cell : singles& node.places[digit]) {
            if (!node.places[digit].contains(cell)) {
                return Progress::Contradiction;
            }
            node.place(digit, cell);
        }
    }
    return singles.empty() ? Progress::Stalled : Progress::Placed;
}

Progress placeHiddenSingles(Node& node)
{
    Progress progress = Progress::Stalled;
    for (const Digit digit : allDigits) {
        for (const House house : node.lacking[digit]) {
            const CellSet places = node.places[digit] & cellsOf(house);
            if (places.empty()) {
                return Progress::Contradiction;
            }
            if (places.isSingle()) {
                node.place(digit, places.first());
                progress = Progress::Placed;
            }
        }
    }
    return progress;
}

/// Places singles until none is left. False on a contradiction.
bool propagate(Node& node)
{
    Progress progress = Progress::Placed;
    while (progress == Progress::Placed) {
        progress = placeNakedSingles(node);
        if (progress == Progress::Stalled) {
            progress = placeHiddenSingles(node);
        }
    }
    return progress == Progress::Stalled;
}

/// The fewest candidates of which one must be true. Looking at digits in houses as well as at
/// cells is what refutes sparse impossible grids quickly.
CandidateSet narrowestChoice(const Node& node)
{
    const CellSet twoWay = node.empty - Census(node).three;
    const Cell cell = (twoWay.empty() ? node.empty : twoWay).first();
    DigitSet digits = node.digitsAt(cell);
    CellSet cells{cell};
    int width = digits.size();
    for (const Digit digit : allDigits) {
        for (const House house : width > 2 ? node.lacking[digit] : HouseSet{}) {
            const CellSet places = node.places[digit] & cellsOf(house);
            if (places.size() < width) {
                width = places.size();
                digits = {digit};
                cells = places;
            }
        }
    }
    return everyCandidate(digits, cells);
}

Grid gridOf(const Node& node)
{
    Grid grid;
    for (const Digit digit : allDigits) {
        for (const Cell cell : node.places[digit]) {
            grid.set(cell, digit);
        }
    }
    return grid;
}

void search(Node node, Solutions& solutions)
{
    if (!propagate(node)) {
        return;
    }
    if (node.empty.empty()) {
        solutions.found.push_back(gridOf(node));
        return;
    }
    for (const Candidate choice : narrowestChoice(node)) {
        Node child = node;
        child.place(choice.digit(), choice.cell());
        search(child, solutions);
        if (solutions.verdict() == Verdict::Several) {
            return;
        }
    }
}

} // namespace

CellSet Solutions::differences() const
{
    if (verdict() != Verdict::Several) {
        return {};
    }
    return allCells.where([this](Cell cell) { return found[0].at(cell) != found[1].at(cell); });
}

Solutions solve(const Position& position)
{
    Solutions solutions;
    if (!position.digits().clashes().empty()) {
        return solutions;
    }
    Node root;
    root.empty = position.emptyCells();
    for (const Digit digit : allDigits) {
        const CellSet& placed = position.digits().cellsHolding(digit);
        root.places[digit] = position.places(digit) | placed;
        root.lacking[digit] = allHouses - housesTouching(placed);
    }
    search(root, solutions);
    return solutions;
}

} // namespace tokisuji

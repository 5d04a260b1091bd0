#include "core/classic/wire.h"

namespace tokisuji {
namespace {

template <std::size_t... Indices>
AnyPattern blankPattern(std::size_t index, std::index_sequence<Indices...> /*all*/)
{
    AnyPattern pattern;
    ((Indices == index ? void(pattern.emplace<Indices>()) : void()), ...);
    return pattern;
}

/// The members of each pattern. The bindings fail to compile if one is added.
struct MembersOf {
    auto operator()(std::monostate& /*none*/) const { return std::tie(); }
    auto operator()(Net& net) const
    {
        auto& [events, clues] = net;
        return std::tie(events);
    }
    /// A classic grid has no clues.
    auto operator()(ClueUse& /*use*/) const { return std::tie(); }
    auto operator()(Grave& grave) const
    {
        auto& [guardians] = grave;
        return std::tie(guardians);
    }
    auto operator()(Exocet& exocet) const
    {
        auto& [base, targets, lines] = exocet;
        return std::tie(base, targets, lines);
    }
    auto operator()(Colouring& colouring) const
    {
        auto& [rule, clusters, clashes] = colouring;
        return std::tie(rule, clusters, clashes);
    }
    auto operator()(SueDeCoq& pattern) const
    {
        auto& [line, box, core, lineCells, boxCells] = pattern;
        return std::tie(line, box, core, lineCells, boxCells);
    }
    template <typename Pair>
    auto operator()(Pair& pattern) const
    {
        auto& [first, second] = pattern;
        return std::tie(first, second);
    }
};

} // namespace

void Wire::carry(Digit& digit)
{
    digit = Digit::fromIndex(number(digit.index()));
}

void Wire::carry(Cell& cell)
{
    const int both = number(cell.row() * classicSide + cell.column());
    cell = Cell::at(both / classicSide, both % classicSide);
}

void Wire::carry(House& house)
{
    const int both = number(static_cast<int>(house.kind()) * classicSide + house.number());
    house = House::of(static_cast<HouseKind>(both / classicSide), both % classicSide);
}

void Wire::carry(Candidate& candidate)
{
    Digit digit = candidate.digit();
    Cell cell = candidate.cell();
    (*this)(digit, cell);
    candidate = Candidate::of(digit, cell);
}

void Wire::carry(Premise& premise)
{
    if (number(static_cast<int>(premise.isCell())) != 0) {
        Cell cell = reads_ ? Cell() : premise.cell();
        carry(cell);
        premise = Premise::of(cell);
        return;
    }
    Digit digit = reads_ ? Digit() : premise.digit();
    House house = reads_ ? House() : premise.house();
    (*this)(digit, house);
    premise = Premise::of(digit, house);
}

void Wire::carry(Grid& grid)
{
    CellSet cells = grid.filledCells();
    carry(cells);
    for (const Cell cell : cells) {
        grid.set(cell, Digit::of(number(grid.valueAt(cell))));
    }
}

void Wire::carry(PuzzleState& state)
{
    (*this)(state.givens, state.digits, state.removed);
}

void Wire::carry(TechniqueSet& techniques)
{
    carryMembers<Technique>(techniques);
}

void Wire::carry(Grade& grade)
{
    std::vector<std::pair<Technique, int>> uses(grade.uses.begin(), grade.uses.end());
    (*this)(uses, grade.rating.tenths);
    grade.uses.insert(uses.begin(), uses.end());
}

void Wire::carry(Path& path)
{
    (*this)(path.steps, path.stuck);
}

void Wire::carry(Step& step)
{
    auto& [technique, premises, place, remove, pattern] = step;
    (*this)(technique, premises, place, remove, pattern);
}

void Wire::carry(AnyPattern& pattern)
{
    const int index = number(static_cast<int>(pattern.index()));
    if (reads_) {
        pattern = blankPattern(index, std::make_index_sequence<std::variant_size_v<AnyPattern>>());
    }
    std::visit(
        [this](auto& each) {
            std::apply([this](auto&... members) { (*this)(members...); }, MembersOf()(each));
        },
        pattern);
}

void Wire::carry(Link& link)
{
    auto& [from, to, cells, house] = link;
    (*this)(from.digit, from.cells, to.digit, to.cells, cells, house);
}

void Wire::carry(Cluster& cluster)
{
    (*this)(cluster.links, cluster.sides[0], cluster.sides[1]);
}

void Wire::carry(Branches::Branch& branch)
{
    (*this)(branch.option, branch.links);
}

void Wire::carry(Net::Event& event)
{
    (*this)(event.kind, event.candidate, event.premise);
}

} // namespace tokisuji

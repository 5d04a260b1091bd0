#include "core/model/balance.h"

#include <algorithm>
#include <set>

namespace tokisuji {
namespace {

std::set<HouseSet> boxesThatTouch(const Rules& rules)
{
    if (rules.boxes().empty()) {
        return {};
    }
    constexpr int mostBoxes = 4;
    Table<House, HouseSet> touching;
    for (const Cell cell : rules.cells()) {
        const int last = rules.side() - 1;
        const HouseSet near =
            rules.housesTouching({Cell::at(std::min(cell.row() + 1, last), cell.column()),
                                  Cell::at(cell.row(), std::min(cell.column() + 1, last))});
        const House own = (rules.housesOf(cell) & rules.boxes()).first();
        for (const House other : (near & rules.boxes())) {
            touching[own].insert(other);
            touching[other].insert(own);
        }
    }
    std::set<HouseSet> all;
    std::ranges::for_each(rules.boxes(), [&](House box) { all.insert({box}); });
    for (int size = 1; size < mostBoxes; ++size) {
        for (const HouseSet& group : std::vector(all.begin(), all.end())) {
            if (group.size() != size) {
                continue;
            }
            for (const House box : group) {
                std::ranges::for_each(touching[box],
                                      [&](House next) { all.insert(group | HouseSet{next}); });
            }
        }
    }
    return all;
}

std::vector<HouseSet> housesTakenTogether(const Rules& rules)
{
    const std::set<HouseSet> boxes = boxesThatTouch(rules);
    std::vector<HouseSet> groups(boxes.begin(), boxes.end());
    for (const House first : rules.houses() - rules.boxes()) {
        HouseSet run{first};
        groups.push_back(run);
        for (int next = first.number() + 1; first.isLine() && next < rules.side(); ++next) {
            run.insert(House::of(first.kind(), next));
            groups.push_back(run);
        }
    }
    std::ranges::stable_sort(groups, {}, &HouseSet::size);
    return groups;
}

struct Zones {
    explicit Zones(const Rules& rules)
    {
        // Where cages overlap, only the first counts.
        std::vector<ClueId> cages;
        CellSet caged;
        for (const ClueId id : rules.cluesOf(ClueKind::Cage)) {
            if (rules.clue(id).value > 0 && !rules.bond(id).cells.intersects(caged)) {
                cages.push_back(id);
                caged |= rules.bond(id).cells;
            }
        }
        if (cages.empty()) {
            return;
        }
        std::set<CellSet> seen;
        for (const HouseSet& houses : housesTakenTogether(rules)) {
            const CellSet cells = rules.cellsOf(houses);
            if (!cells.intersects(caged) || !seen.insert(cells).second) {
                continue;
            }
            Zone& zone = all.emplace_back(Zone{.houses = houses, .uncaged = cells - caged});
            for (const ClueId id : cages) {
                if (const CellSet& cage = rules.bond(id).cells; cage.isSubsetOf(cells)) {
                    zone.enclosed.push_back(id);
                } else if (cage.intersects(cells)) {
                    zone.straddlers.push_back({id, cage & cells, cage - cells});
                }
            }
        }
    }

    std::vector<Zone> all;
};

} // namespace

Bond Balance::bond(const Rules& rules) const
{
    Table<Cell, std::int16_t> weights;
    Bond left{.total = houses.size() * totalOfAHouse(rules)};
    for (const House house : houses) {
        std::ranges::for_each(rules.cellsOf(house), [&](Cell cell) { ++weights[cell]; });
    }
    for (const ClueId id : cages) {
        std::ranges::for_each(rules.clue(id).cells, [&](Cell cell) { --weights[cell]; });
        left.total -= rules.clue(id).value;
    }
    left.cells = rules.cells().where([&](Cell cell) { return weights[cell] != 0; });
    for (const Cell cell : left.cells) {
        left.terms.push_back({cell, weights[cell]});
    }
    return left;
}

Balance Zone::balance(const std::function<bool(const Straddler&)>& isTakenAway) const
{
    Balance result{houses, enclosed};
    for (const Straddler& straddler : straddlers) {
        if (isTakenAway(straddler)) {
            result.cages.push_back(straddler.cage);
        }
    }
    std::ranges::sort(result.cages);
    return result;
}

const std::vector<Zone>& zonesOf(const Rules& rules)
{
    return rules.derived<Zones>().all;
}

} // namespace tokisuji

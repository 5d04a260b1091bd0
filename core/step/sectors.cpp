#include "core/step/sectors.h"

#include <algorithm>
#include <optional>

namespace tokisuji {
namespace {

std::optional<HouseSet> sectorsWithin(int most, const CellSet& cells, const Rules& rules)
{
    if (cells.empty()) {
        return HouseSet{};
    }
    if (most <= 0) {
        return std::nullopt;
    }
    for (const House house : rules.housesOf(cells.first())) {
        if (const auto rest = sectorsWithin(most - 1, cells - rules.cellsOf(house), rules)) {
            return *rest | HouseSet{house};
        }
    }
    return std::nullopt;
}

} // namespace

HouseSet sectorsOf(const CellSet& cells, const Rules& rules)
{
    // Houses of one kind are the easiest to follow.
    const HouseSet touched = rules.housesTouching(cells);
    HouseSet fewest = std::ranges::min(
        {touched & housesOfKind(HouseKind::Row), touched & housesOfKind(HouseKind::Column)}, {},
        &HouseSet::size);
    while (!fewest.empty()) {
        const std::optional<HouseSet> fewer = sectorsWithin(fewest.size() - 1, cells, rules);
        if (!fewer) {
            break;
        }
        fewest = *fewer;
    }
    return fewest;
}

bool isLockedBlock(const CellSet& cells, const Position& position)
{
    const Rules& rules = position.rules();
    const HouseSet touched = rules.housesTouching(cells);
    int sectors = 0;
    for (const Digit digit : rules.digits()) {
        sectors += sectorsOf(position.places(digit) & cells, rules).size();
    }
    return sectors == cells.size() &&
           cells == (rules.cellsOf(touched & housesOfKind(HouseKind::Row)) &
                     rules.cellsOf(touched & housesOfKind(HouseKind::Column)));
}

bool isExocet(const Exocet& exocet, const Position& position)
{
    const Rules& rules = position.rules();
    const auto& [base, targets, lines] = exocet;
    const DigitSet digits = position.digitsFitting(base);
    const CellSet companions = exocet.companions(rules);
    const auto isHeldBack = [&](Digit digit) {
        return sectorsWithin(2, exocet.outside(digit, position), rules).has_value();
    };
    return base.size() == 2 && rules.housesHolding(base).size() == 2 && targets.size() == 2 &&
           exocet.band(rules).size() == 3 && lines.size() == 3 &&
           rules.cellsOf(lines).size() == 3 * rules.side() && companions.size() == 2 &&
           !digits.intersects(position.digitsFitting(companions) |
                              position.digits().digitsIn(companions | targets)) &&
           std::ranges::all_of(digits, isHeldBack);
}

PremiseSet premisesOf(const Exocet& exocet, const Position& position)
{
    return cellPremises(exocet.base) |
           housePremises(position.digitsFitting(exocet.base), exocet.lines)
               .where([&](Premise premise) { return premise.optionCount(position) > 0; });
}

} // namespace tokisuji

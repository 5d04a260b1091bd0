#include "core/techniques/als_index.h"

#include <algorithm>

namespace tokisuji {
namespace {

Als alsOf(const CellSet& cells, DigitSet digits, const Position& position)
{
    Als als{cells, digits, {}, {}};
    for (const Digit digit : digits) {
        als.places[digit] = position.places(digit) & cells;
        als.seenBy[digit] = position.places(digit) & commonPeersOf(als.places[digit]);
    }
    return als;
}

} // namespace

std::vector<Als> almostLockedSets(const Position& position)
{
    std::vector<Als> sets;
    for (const House house : allHouses) {
        position.emptyCells(house).forEachSubset([&](const CellSet& cells) {
            const DigitSet digits = position.digitsFitting(cells);
            if (digits.size() == cells.size() + 1 && housesHolding(cells).first() == house) {
                sets.push_back(alsOf(cells, digits, position));
            }
        });
    }
    std::ranges::stable_sort(sets, {}, [](const Als& als) { return als.digits.size(); });
    return sets;
}

} // namespace tokisuji

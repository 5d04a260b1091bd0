#include "core/techniques/als_index.h"

#include <numeric>

namespace tokisuji {
namespace {

struct SetInHouse {
    House house;
    Subsets::Subset subset;

    int size() const { return subset.slotSet.size(); }
};

/// From the last house to the first.
std::vector<SetInHouse> setsOfEachHouse(const Position& position)
{
    std::vector<SetInHouse> found;
    Subsets subsets;
    for (int i = House::capacity - 1; i >= 0; --i) {
        const House house = House::fromIndex(i);
        if (!position.rules().houses().contains(house)) {
            continue;
        }
        subsets.fill(position, house, position.emptySlots(house));
        for (const Subsets::Subset& subset : subsets) {
            if (subset.digits.size() == subset.slotSet.size() + 1) {
                found.push_back({house, subset});
            }
        }
    }
    return found;
}

/// If the sets were sorted by size, where those of each size would end.
std::array<int, Slot::capacity + 1> endsBySize(const std::vector<SetInHouse>& sets)
{
    std::array<int, Slot::capacity + 1> counts{};
    for (const SetInHouse& set : sets) {
        ++counts[set.size()];
    }
    std::array<int, Slot::capacity + 1> ends{};
    std::partial_sum(counts.begin(), counts.end(), ends.begin());
    return ends;
}

} // namespace

Scratch<Als> almostLockedSets(const Position& position)
{
    const auto& tables = position.rules().derived<SlotTables>();
    std::vector<SetInHouse> found = setsOfEachHouse(position);
    // A set that lies in several houses belongs to the first of them.
    std::erase_if(found, [&](const SetInHouse& each) {
        return tables.isInAnEarlierHouse(each.house, each.subset.slotSet);
    });

    // Each size's stretch is filled from its end, so the first house comes first in it.
    auto ends = endsBySize(found);
    Scratch<Als> sets(found.size());
    for (const SetInHouse& each : found) {
        const auto& [house, subset] = each;
        const int place = --ends[each.size()];
        const CellSet cells = position.rules().cellsAt(house, subset.slotSet);
        sets[place] = {&position, &tables, cells, subset.digits, house, subset.slotSet};
    }
    return sets;
}

} // namespace tokisuji

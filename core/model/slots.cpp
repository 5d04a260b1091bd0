#include "core/model/slots.h"

namespace tokisuji {

const SlotTables& SlotTables::get()
{
    static const SlotTables tables;
    return tables;
}

SlotTables::SlotTables()
{
    for (const House house : allHouses) {
        peers_[house][0] = allCells;
        for (const Slot slot : allSlots) {
            const int bit = SlotSet{slot}.bits();
            for (int lower = 0; lower < bit; ++lower) {
                peers_[house][bit + lower] = peers_[house][lower] & peersOf(cellAt(house, slot));
            }
        }
        for (const House other :
             housesTouching(cellsOf(house)) & (house.isBox() ? allLines : allBoxes)) {
            const SlotSet shared = allSlots.where(
                [&](Slot slot) { return cellsOf(other).contains(cellAt(house, slot)); });
            crossings_[house].push_back(shared);
            shared.forEachSubset([&](SlotSet part) { inACrossing_[house][part.bits()] = true; });
        }
    }
}

void Subsets::fill(const Position& position, House house, SlotSet among)
{
    count_ = 1;
    while (!among.empty()) {
        const Slot slot = Slot::fromIndex(static_cast<int>(std::bit_width(among.bits())) - 1);
        among.erase(slot);
        const DigitSet digits = position.candidates(cellAt(house, slot));
        for (int i = 0; i < count_; ++i) {
            subsets_[count_ + i] = {subsets_[i].slotSet | SlotSet{slot},
                                    subsets_[i].digits | digits};
        }
        count_ *= 2;
    }
}

} // namespace tokisuji

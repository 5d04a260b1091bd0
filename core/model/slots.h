#pragma once

#include "core/model/position.h"

#include <vector>

/// Tables that let a finder work on the 9-bit SlotSets of a house instead of on CellSets.
namespace tokisuji {

class SlotTables {
public:
    static const SlotTables& get();

    /// commonPeersOf() those cells.
    const CellSet& commonPeers(House house, SlotSet slotSet) const
    {
        return peers_[house][slotSet.bits()];
    }
    /// What a line shares with each box, or a box with each line, in the order of those houses.
    const std::vector<SlotSet>& crossings(House house) const { return crossings_[house]; }
    /// Whether one crossing holds all of them.
    bool isInACrossing(House house, SlotSet slotSet) const
    {
        return inACrossing_[house][slotSet.bits()];
    }

private:
    static constexpr int subsets = 1 << Slot::count;

    SlotTables();

    Table<House, std::array<CellSet, subsets>> peers_;
    Table<House, std::array<bool, subsets>> inACrossing_;
    Table<House, std::vector<SlotSet>> crossings_;
};

/// Every subset of some cells of a house, with the digits that fit in it.
class Subsets {
public:
    struct Subset {
        SlotSet slotSet;
        DigitSet digits;
    };

    /// Among subsets of one size, those with earlier slots come later.
    void fill(const Position& position, House house, SlotSet among);

    /// Leaves out the empty one.
    const Subset* begin() const { return &subsets_[1]; }
    const Subset* end() const { return subsets_.data() + count_; }

private:
    std::array<Subset, 1 << Slot::count> subsets_;
    int count_ = 1;
};

} // namespace tokisuji

#pragma once

#include "core/cells/geometry.h"

#include <algorithm>
#include <vector>

namespace tokisuji {

/// Each digit is once in each of these regions, which are laid over the others.
struct ExtraRegions {
    std::vector<CellSet> regions;

    /// Windoku's: boxes that stand one cell apart from each other and from the edge.
    static ExtraRegions windows(BoxShape box)
    {
        const int side = box.height * box.width;
        ExtraRegions rule;
        for (int top = 1; top + box.height < side; top += box.height + 1) {
            for (int left = 1; left + box.width < side; left += box.width + 1) {
                CellSet& window = rule.regions.emplace_back();
                for (int spot = 0; spot < side; ++spot) {
                    window.insert(Cell::at(top + spot / box.width, left + spot % box.width));
                }
            }
        }
        return rule;
    }

    bool isIdle() const { return regions.empty(); }
    /// There are at most 16, each with a cell for every digit, and no cell is in more than two.
    bool fits(const Geometry& grid) const
    {
        const auto isHouse = [&](const CellSet& region) {
            return region.size() == grid.side && region.isSubsetOf(grid.cells);
        };
        const auto isCrowded = [this](Cell cell) {
            return std::ranges::count_if(regions, [cell](const CellSet& region) {
                       return region.contains(cell);
                   }) > mostExtrasOfACell;
        };
        return std::ssize(regions) <= largestSide && std::ranges::all_of(regions, isHouse) &&
               std::ranges::none_of(grid.cells, isCrowded);
    }
    void addTo(Geometry& grid) const
    {
        for (int number = 0; const CellSet& region : regions) {
            grid.addHouse(House::of(HouseKind::Extra, number++), region);
        }
    }
    bool operator==(const ExtraRegions&) const = default;
};

} // namespace tokisuji

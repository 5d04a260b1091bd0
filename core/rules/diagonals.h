#pragma once

#include "core/cells/geometry.h"

namespace tokisuji {

/// Each digit is once on the diagonal from the top left, on the one from the bottom left, or on
/// both.
struct Diagonals {
    bool falling = true;
    bool rising = true;

    bool isIdle() const { return !falling && !rising; }
    static bool fits(const Geometry& /*grid*/) { return true; }
    void addTo(Geometry& grid) const
    {
        if (falling) {
            grid.addHouse(House::of(HouseKind::Diagonal, 0),
                          grid.cells.where([](Cell cell) { return cell.row() == cell.column(); }));
        }
        if (rising) {
            grid.addHouse(House::of(HouseKind::Diagonal, 1), grid.cells.where([&](Cell cell) {
                return cell.row() + cell.column() == grid.side - 1;
            }));
        }
    }
    bool operator==(const Diagonals&) const = default;
};

} // namespace tokisuji

#pragma once

#include "core/cells/geometry.h"

namespace tokisuji {

/// Some cells hold only even digits, and some only odd ones.
struct Parity {
    CellSet even;
    CellSet odd;

    bool isIdle() const { return (even | odd).empty(); }
    bool fits(const Geometry& grid) const
    {
        return !even.intersects(odd) && (even | odd).isSubsetOf(grid.cells);
    }
    void addTo(Geometry& grid) const
    {
        for (const Digit digit : grid.digits) {
            grid.forbid(digit, digit.value() % 2 == 0 ? odd : even);
        }
    }
    bool operator==(const Parity&) const = default;
};

} // namespace tokisuji

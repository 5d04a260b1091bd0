#pragma once

#include "core/cells/geometry.h"

#include <cstdlib>

namespace tokisuji {

/// Cells that touch at a corner hold different digits.
struct AntiKing {
    static bool joins(Cell a, Cell b)
    {
        return std::abs((a.row() - b.row()) * (a.column() - b.column())) == 1;
    }

    static bool isIdle() { return false; }
    static bool fits(const Geometry& /*grid*/) { return true; }
    static void addTo(Geometry& grid) { grid.keepApart(joins); }
    bool operator==(const AntiKing&) const = default;
};

} // namespace tokisuji

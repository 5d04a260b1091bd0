#pragma once

#include "core/cells/geometry.h"

#include <cstdlib>

namespace tokisuji {

/// Cells that are a knight's move apart hold different digits.
struct AntiKnight {
    static bool joins(Cell a, Cell b)
    {
        return std::abs((a.row() - b.row()) * (a.column() - b.column())) == 2;
    }

    static bool isIdle() { return false; }
    static bool fits(const Geometry& /*grid*/) { return true; }
    static void addTo(Geometry& grid) { grid.keepApart(joins); }
    bool operator==(const AntiKnight&) const = default;
};

} // namespace tokisuji

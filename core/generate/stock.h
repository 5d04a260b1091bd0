#pragma once

#include "core/generate/order.h"

#include <vector>

namespace tokisuji {

/// A puzzle that requires a rare technique. `scripts/remake-stock` makes them all.
struct StockPuzzle {
    Technique technique;
    Grid givens;
};

const std::vector<StockPuzzle>& stock();

/// Those that a search for the order can start from; none if it does well enough from scratch.
std::vector<Grid> stockFor(const Order& order);

} // namespace tokisuji

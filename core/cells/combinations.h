#pragma once

#include "core/cells/sets.h"

#include <vector>

namespace tokisuji {

int sumOf(DigitSet digits);

/// Every `count` different digits of `from` that add up to `total`, the lowest digits first.
std::vector<DigitSet> combinationsOf(int count, int total, DigitSet from);

} // namespace tokisuji

#pragma once

#include "core/exact/packed_grid.h"
#include "core/exact/solutions.h"

#include <string_view>

namespace tokisuji {

/// The exact search of a classic grid, compiled for one instruction set. All kernels take the same
/// branches, so they find the same solutions in the same order.
struct Kernel {
    std::string_view name;
    int (*search)(const PackedGrid& start, std::span<PackedGrid> found);
};

/// Those that this processor can run. The last is the fastest, and the one that solve() uses.
std::span<const Kernel> kernels();

Solutions solve(const Position& position, const Kernel& kernel);
Solutions solve(const Grid& givens, const Kernel& kernel);
Verdict verdictOf(const Grid& givens, const Kernel& kernel);
bool isSolvableWithout(const Grid& givens, Candidate banned, const Kernel& kernel);

} // namespace tokisuji

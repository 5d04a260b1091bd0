#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace tokisuji {

/// The candidates of a grid, laid out for the solver's kernels. Each cell is 16 bits, one bit a
/// digit. A *spot* is a position inside a box, and has one vector with a lane for each box:
///
///     spots of a box      lanes of a spot
///        0 1 2              0  1  2  (3)     top band
///        3 4 5              4  5  6  (7)     middle band
///        6 7 8              8  9 10 (11)     bottom band; 12 to 15 and those in brackets are zero
///
/// So the grid is nine vectors. Whatever concerns a box is plain arithmetic between them, done for
/// all boxes and digits at once, and only rows and columns need lanes to be moved.
struct alignas(32) PackedGrid {
    static constexpr int spotCount = 9;
    static constexpr int laneCount = 16;
    static constexpr int lanesPerBand = 4;
    static constexpr std::uint16_t anyDigit = 0x1ff;

    /// By spot, then by lane.
    std::array<std::uint16_t, std::size_t{spotCount} * laneCount> cells;
};

/// A kernel looks for as many solutions as `found` has room for, and returns their number.
int searchPortably(const PackedGrid& start, std::span<PackedGrid> found);
/// Only in builds for x86-64, and only for processors that have AVX2.
int searchWithAvx2(const PackedGrid& start, std::span<PackedGrid> found);

} // namespace tokisuji

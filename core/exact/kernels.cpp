#include "core/exact/kernels.h"

namespace tokisuji {
namespace {

constexpr int classicCells = classicSide * classicSide;

constexpr Cell classicCell(int number)
{
    return Cell::at(number / classicSide, number % classicSide);
}

/// Where a PackedGrid keeps each cell.
constexpr Table<Cell, std::uint8_t> packedIndices = [] {
    Table<Cell, std::uint8_t> indices;
    constexpr int boxSide = 3;
    for (int number = 0; number < classicCells; ++number) {
        const Cell cell = classicCell(number);
        const int spot = cell.row() % boxSide * boxSide + cell.column() % boxSide;
        const int lane = cell.row() / boxSide * PackedGrid::lanesPerBand + cell.column() / boxSide;
        indices[cell] = static_cast<std::uint8_t>(spot * PackedGrid::laneCount + lane);
    }
    return indices;
}();

PackedGrid packed(const Grid& digits)
{
    static constexpr std::array<std::uint16_t, classicSide + 1> byValue{
        PackedGrid::anyDigit, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    PackedGrid grid{};
#pragma GCC unroll 81
    for (int i = 0; i < classicCells; ++i) {
        const Cell cell = classicCell(i);
        grid.cells[packedIndices[cell]] = byValue[digits.valueAt(cell)];
    }
    return grid;
}

Solutions solutionsFrom(const PackedGrid& start, const Kernel& kernel)
{
    std::array<PackedGrid, 2> found;
    Solutions solutions{std::vector<Grid>(kernel.search(start, found))};
    for (std::size_t i = 0; i < solutions.found.size(); ++i) {
        Grid& grid = solutions.found[i];
#pragma GCC unroll 81
        for (int index = 0; index < classicCells; ++index) {
            const Cell cell = classicCell(index);
            grid.set(cell, DigitSet::fromBits(found[i].cells[packedIndices[cell]]).first());
        }
    }
    return solutions;
}

} // namespace

std::span<const Kernel> kernels()
{
    static const std::vector<Kernel> usable = [] {
        std::vector<Kernel> list{{"portable", searchPortably}};
#ifdef TOKISUJI_HAS_AVX2
        __builtin_cpu_init();
        if (__builtin_cpu_supports("avx2")) {
            list.push_back({"avx2", searchWithAvx2});
        }
#endif
        return list;
    }();
    return usable;
}

Solutions solve(const Position& position, const Kernel& kernel)
{
    PackedGrid start = packed(position.digits());
    for (const Cell cell : position.emptyCells()) {
        start.cells[packedIndices[cell]] = position.candidates(cell).bits();
    }
    return solutionsFrom(start, kernel);
}

Solutions solve(const Grid& givens, const Kernel& kernel)
{
    return solutionsFrom(packed(givens), kernel);
}

Verdict verdictOf(const Grid& givens, const Kernel& kernel)
{
    std::array<PackedGrid, 2> found;
    return static_cast<Verdict>(kernel.search(packed(givens), found));
}

bool isSolvableWithout(const Grid& givens, Candidate banned, const Kernel& kernel)
{
    PackedGrid start = packed(givens);
    start.cells[packedIndices[banned.cell()]] &=
        (givens.rules().digits() - DigitSet{banned.digit()}).bits();
    std::array<PackedGrid, 1> found;
    return kernel.search(start, found) > 0;
}

} // namespace tokisuji

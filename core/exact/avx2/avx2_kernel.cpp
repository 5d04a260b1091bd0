#include "core/exact/vector_search.h"

#include <immintrin.h>

namespace tokisuji {
namespace {

/// A spot is one 256-bit register.
struct Avx2 {
    using Lanes [[gnu::vector_size(32)]] = std::int16_t;
    using Bands [[gnu::vector_size(32)]] = std::uint64_t;

    static Lanes all(int value) { return Lanes{} + static_cast<std::int16_t>(value); }
    static Lanes ifZero(Lanes a) { return a == 0; }
    static Lanes min(Lanes a, Lanes b) { return a < b ? a : b; }
    static Lanes max(Lanes a, Lanes b) { return a > b ? a : b; }

    static Lanes nextStack(Lanes a)
    {
        return __builtin_shufflevector(a, a, 1, 2, 0, 3, 5, 6, 4, 7, 9, 10, 8, 11, 13, 14, 12, 15);
    }
    static Lanes lastStack(Lanes a)
    {
        return __builtin_shufflevector(a, a, 2, 0, 1, 3, 6, 4, 5, 7, 10, 8, 9, 11, 14, 12, 13, 15);
    }
    static Lanes nextBand(Lanes a)
    {
        const auto bands = reinterpret_cast<Bands>(a);
        return reinterpret_cast<Lanes>(__builtin_shufflevector(bands, bands, 1, 2, 0, 3));
    }
    static Lanes lastBand(Lanes a)
    {
        const auto bands = reinterpret_cast<Bands>(a);
        return reinterpret_cast<Lanes>(__builtin_shufflevector(bands, bands, 2, 0, 1, 3));
    }

    /// Bit 2n for lane n, without the lanes that are no box.
    static int boxBits(Lanes mask)
    {
        return _mm256_movemask_epi8(reinterpret_cast<__m256i>(mask)) & 0x15'15'15;
    }
    static bool anyBox(Lanes mask) { return boxBits(mask) != 0; }
    static int firstBox(Lanes mask) { return __builtin_ctz(boxBits(mask)) / 2; }
};

} // namespace

int searchWithAvx2(const PackedGrid& start, std::span<PackedGrid> found)
{
    return VectorSearch<Avx2>::run(start, found);
}

} // namespace tokisuji

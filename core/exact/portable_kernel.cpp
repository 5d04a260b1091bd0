#include "core/exact/vector_search.h"

#include <bit>

namespace tokisuji {
namespace {

/// A spot is two of the compiler's own 128-bit vectors, which become SSE2 on any x86-64, NEON on
/// ARM, and plain arithmetic where there is neither.
struct Portable {
    using Half [[gnu::vector_size(16)]] = std::int16_t;
    using TwoBands [[gnu::vector_size(16)]] = std::uint64_t;

    struct Lanes {
        /// The top and middle bands; the bottom band.
        Half upper, lower;

        Lanes operator~() const { return {~upper, ~lower}; }
        Lanes operator&(Lanes b) const { return {upper & b.upper, lower & b.lower}; }
        Lanes operator|(Lanes b) const { return {upper | b.upper, lower | b.lower}; }
        Lanes operator^(Lanes b) const { return {upper ^ b.upper, lower ^ b.lower}; }
        Lanes operator+(Lanes b) const { return {upper + b.upper, lower + b.lower}; }
        Lanes operator-(Lanes b) const { return {upper - b.upper, lower - b.lower}; }
    };

    static Lanes all(int value)
    {
        const Half half = Half{} + static_cast<std::int16_t>(value);
        return {half, half};
    }
    static Lanes ifZero(Lanes a) { return {a.upper == 0, a.lower == 0}; }
    static Half min(Half a, Half b) { return a < b ? a : b; }
    static Half max(Half a, Half b) { return a > b ? a : b; }
    static Lanes min(Lanes a, Lanes b) { return {min(a.upper, b.upper), min(a.lower, b.lower)}; }
    static Lanes max(Lanes a, Lanes b) { return {max(a.upper, b.upper), max(a.lower, b.lower)}; }

    /// One band at a time, since SSE2 has no shuffle for both.
    template <int A, int B, int C>
    static Lanes stacks(Lanes a)
    {
        const Half top = __builtin_shufflevector(a.upper, a.upper, A, B, C, 3, 4, 5, 6, 7);
        return {__builtin_shufflevector(top, top, 0, 1, 2, 3, A + 4, B + 4, C + 4, 7),
                __builtin_shufflevector(a.lower, a.lower, A, B, C, 3, 4, 5, 6, 7)};
    }
    static Lanes nextStack(Lanes a) { return stacks<1, 2, 0>(a); }
    static Lanes lastStack(Lanes a) { return stacks<2, 0, 1>(a); }

    template <int A, int B, int C>
    static Lanes bands(Lanes a)
    {
        const auto upper = reinterpret_cast<TwoBands>(a.upper);
        const auto lower = reinterpret_cast<TwoBands>(a.lower);
        return {reinterpret_cast<Half>(__builtin_shufflevector(upper, lower, A, B)),
                reinterpret_cast<Half>(__builtin_shufflevector(upper, lower, C, 3))};
    }
    static Lanes nextBand(Lanes a) { return bands<1, 2, 0>(a); }
    static Lanes lastBand(Lanes a) { return bands<2, 0, 1>(a); }

    /// For each box that is set, the bit whose number is its lane.
    static unsigned boxBits(Lanes mask)
    {
        const auto two = reinterpret_cast<TwoBands>((mask.upper & Half{1, 2, 4, 0, 16, 32, 64, 0}) |
                                                    (mask.lower & Half{256, 512, 1024}));
        std::uint64_t bits = two[0] | two[1];
        bits |= bits >> 32;
        return static_cast<std::uint16_t>(bits | bits >> 16);
    }
    static bool anyBox(Lanes mask) { return boxBits(mask) != 0; }
    static int firstBox(Lanes mask) { return std::countr_zero(boxBits(mask)); }
};

} // namespace

int searchPortably(const PackedGrid& start, std::span<PackedGrid> found)
{
    return VectorSearch<Portable>::run(start, found);
}

} // namespace tokisuji

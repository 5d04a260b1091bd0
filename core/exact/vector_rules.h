#pragma once

#include "core/exact/packed_grid.h"

#include <utility>

namespace tokisuji {

/// A loop that is always unrolled, which is what lets an array live in registers.
template <int Count = PackedGrid::spotCount, typename Body>
void unrolled(const Body& body)
{
    [&]<int... Index>(std::integer_sequence<int, Index...>) {
        (body(Index), ...);
    }(std::make_integer_sequence<int, Count>());
}

/// What the exact solver infers, for any instruction set. The whole grid stays in vector registers,
/// and a pass applies every rule to every cell in about 200 instructions, with no branch to
/// mispredict.
///
/// `Simd::Lanes` is one spot of a PackedGrid, with the integer operators lane by lane. `Simd` has:
///
///     all(n)                    n in every lane
///     ifZero(a)                 all bits set in the lanes where `a` is zero, and none in the rest
///     min(a, b), max(a, b)      of values below 0x8000
///     nextStack(a), lastStack   each box gets the lane of the box one or two to its right,
///     wrapping nextBand(a), lastBand     the same, downwards anyBox(mask)              whether a
///     mask of ifZero() is set for some box firstBox(mask)            the lane of the first such
///     box
template <typename Simd>
struct VectorRules {
    using Lanes = Simd::Lanes;
    using Spots = std::array<Lanes, PackedGrid::spotCount>;
    /// One for each row of a box, or for each column.
    using Triads = std::array<Lanes, 3>;

    static Lanes withoutLowest(Lanes digits) { return digits & (digits - Simd::all(1)); }
    static Lanes ifSingle(Lanes digits) { return Simd::ifZero(withoutLowest(digits)); }

    /// Naked singles, within their boxes. Returns nonzero where a box has one of them twice.
    static Lanes clearBoxes(Spots& spots)
    {
        Spots single;
        Lanes placed{};
        Lanes sum{};
        unrolled([&](int i) {
            single[i] = ifSingle(spots[i]);
            placed = placed | (spots[i] & single[i]);
            sum = sum + (spots[i] & single[i]);
        });
        unrolled([&](int i) { spots[i] = spots[i] & ~(placed & ~single[i]); });
        return placed ^ sum;
    }

    /// A digit can lie in one row of a box only if the band's other two boxes can put it in the
    /// other two rows, one way round or the other; likewise for columns. That one rule is pointing
    /// and claiming, and it also carries every single along its row and its column.
    static void clearLines(Spots& spots)
    {
        Triads rows;
        Triads columns;
        unrolled<3>([&](int i) {
            rows[i] = spots[3 * i] | spots[3 * i + 1] | spots[3 * i + 2];
            columns[i] = spots[i] | spots[i + 3] | spots[i + 6];
        });
        Triads inRow;
        Triads inColumn;
        unrolled<3>([&](int i) {
            const int j = (i + 1) % 3;
            const int k = (i + 2) % 3;
            inRow[i] = (Simd::nextStack(rows[j]) & Simd::lastStack(rows[k])) |
                       (Simd::lastStack(rows[j]) & Simd::nextStack(rows[k]));
            inColumn[i] = (Simd::nextBand(columns[j]) & Simd::lastBand(columns[k])) |
                          (Simd::lastBand(columns[j]) & Simd::nextBand(columns[k]));
        });
        unrolled([&](int i) { spots[i] = spots[i] & inRow[i / 3] & inColumn[i % 3]; });
    }

    /// Hidden singles in boxes; after clearLines() that includes those in lines. Returns nonzero
    /// where a box has lost a digit.
    static Lanes placeHiddenSingles(Spots& spots)
    {
        Lanes once{};
        Lanes twice{};
        unrolled([&](int i) {
            twice = twice | (once & spots[i]);
            once = once | spots[i];
        });
        unrolled([&](int i) {
            // Of two such digits in one cell only one is kept, so the next pass misses the other.
            const Lanes alone = spots[i] & ~twice;
            spots[i] = (spots[i] & Simd::ifZero(alone)) | (alone & (Lanes{} - alone));
        });
        return once ^ Simd::all(PackedGrid::anyDigit);
    }

    /// Candidates only ever go, so this changes exactly when they do.
    static Lanes sumOf(const Spots& spots)
    {
        Lanes sum{};
        unrolled([&](int i) { sum = sum + spots[i]; });
        return sum;
    }

    /// Applies the rules until nothing changes. False on a contradiction.
    static bool propagate(Spots& spots)
    {
        for (Lanes before = sumOf(spots);;) {
            Lanes faults = clearBoxes(spots);
            clearLines(spots);
            faults = faults | placeHiddenSingles(spots);
            Lanes least = spots[0];
            unrolled([&](int i) { least = Simd::min(least, spots[i]); });
            if (Simd::anyBox(~Simd::ifZero(faults) | Simd::ifZero(least))) {
                return false;
            }
            const Lanes after = sumOf(spots);
            if (!Simd::anyBox(~Simd::ifZero(before ^ after))) {
                return true;
            }
            before = after;
        }
    }
};

} // namespace tokisuji

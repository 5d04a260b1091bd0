#pragma once

#include "core/exact/vector_rules.h"

#include <cstring>

namespace tokisuji {

/// The exact search: VectorRules, then a branch on one candidate.
template <typename Simd>
class VectorSearch {
public:
    static int run(const PackedGrid& start, std::span<PackedGrid> found)
    {
        VectorSearch search(found);
        search.explore(start);
        return static_cast<int>(search.count_);
    }

private:
    using Rules = VectorRules<Simd>;
    using Lanes = Rules::Lanes;
    using Spots = Rules::Spots;
    using Triads = Rules::Triads;

    /// Either this cell has the lowest of its candidates among `digits`, or it has not.
    struct Choice {
        int spot;
        int lane;
        std::uint16_t digits = PackedGrid::anyDigit;
    };

    explicit VectorSearch(std::span<PackedGrid> found) : found_(found) {}

    /// For an open cell, 16 times the open cells in its houses, plus its spot; else zero. Choosing
    /// by this leaves a third fewer branches on hard puzzles than choosing blindly.
    static Spots meritsOf(const Spots& spots)
    {
        Spots open;
        unrolled([&](int i) { open[i] = ~Rules::ifSingle(spots[i]) & Simd::all(16); });
        Triads rows;
        Triads columns;
        unrolled<3>([&](int i) {
            rows[i] = open[3 * i] + open[3 * i + 1] + open[3 * i + 2];
            columns[i] = open[i] + open[i + 3] + open[i + 6];
        });
        const Lanes box = rows[0] + rows[1] + rows[2];
        unrolled<3>([&](int i) {
            rows[i] = box + Simd::nextStack(rows[i]) + Simd::lastStack(rows[i]);
            columns[i] = Simd::nextBand(columns[i]) + Simd::lastBand(columns[i]);
        });
        Spots merits;
        unrolled([&](int i) {
            merits[i] = (rows[i / 3] + columns[i % 3] + Simd::all(i)) & ~Rules::ifSingle(spots[i]);
        });
        return merits;
    }

    static int offsetOf(int spot) { return spot * PackedGrid::laneCount; }

    static std::uint16_t laneOf(const Lanes& lanes, int lane)
    {
        std::array<std::uint16_t, PackedGrid::laneCount> values;
        std::memcpy(values.data(), &lanes, sizeof values);
        return values[lane];
    }

    /// The open cell of most merit among those that `eligible` masks. False if there is none.
    template <typename Eligible>
    static bool chooseAmong(const Spots& merits, const Eligible& eligible, Choice& choice)
    {
        Lanes inBox{};
        unrolled([&](int i) { inBox = Simd::max(inBox, merits[i] & eligible(i)); });
        Lanes best = Simd::max(inBox, Simd::max(Simd::nextStack(inBox), Simd::lastStack(inBox)));
        best = Simd::max(best, Simd::max(Simd::nextBand(best), Simd::lastBand(best)));
        choice.spot = laneOf(best, 0) % 16;
        choice.lane = Simd::firstBox(Simd::ifZero(best ^ inBox));
        return laneOf(best, 0) != 0;
    }

    /// Where no cell has just two candidates: the fewest places that a digit has in a box, or the
    /// fewest candidates of a cell. Looking at digits too refutes sparse impossible grids quickly.
    static void chooseWide(const Spots& spots, const Spots& merits, Choice& choice)
    {
        Spots moreThan{};
        unrolled([&](int i) {
            unrolled<8>(
                [&](int n) { moreThan[8 - n] = moreThan[8 - n] | (moreThan[7 - n] & spots[i]); });
            moreThan[0] = moreThan[0] | spots[i];
        });
        Spots rest;
        unrolled([&](int i) { rest[i] = Rules::withoutLowest(Rules::withoutLowest(spots[i])); });
        for (int width = 2; width < PackedGrid::spotCount; ++width) {
            const Lanes narrow = moreThan[width - 1] & ~moreThan[width];
            if (chooseAmong(
                    merits, [&](int i) { return ~Simd::ifZero(spots[i] & narrow); }, choice)) {
                choice.digits = laneOf(narrow, choice.lane);
                return;
            }
            unrolled([&](int i) { rest[i] = Rules::withoutLowest(rest[i]); });
            if (chooseAmong(merits, [&](int i) { return Simd::ifZero(rest[i]); }, choice)) {
                return;
            }
        }
    }

    [[gnu::flatten]] void explore(const PackedGrid& start)
    {
        PackedGrid grid = start;
        while (count_ < found_.size()) {
            Spots spots;
            unrolled([&](int i) {
                std::memcpy(&spots[i], grid.cells.data() + offsetOf(i), sizeof(Lanes));
            });
            if (!Rules::propagate(spots)) {
                return;
            }
            unrolled([&](int i) {
                std::memcpy(grid.cells.data() + offsetOf(i), &spots[i], sizeof(Lanes));
            });
            const Spots merits = meritsOf(spots);
            Choice choice{};
            if (!chooseAmong(
                    merits, [&](int i) { return Rules::ifSingle(Rules::withoutLowest(spots[i])); },
                    choice)) {
                if (!Simd::anyBox(~Simd::ifZero(Rules::sumOf(merits)))) {
                    found_[count_++] = grid;
                    return;
                }
                chooseWide(spots, merits, choice);
            }
            std::uint16_t& cell = grid.cells[offsetOf(choice.spot) + choice.lane];
            const std::uint16_t candidates = cell;
            const int digits = candidates & choice.digits;
            const auto digit = static_cast<std::uint16_t>(digits & -digits);
            cell = digit;
            explore(grid);
            cell = candidates ^ digit;
        }
    }

    std::span<PackedGrid> found_;
    std::size_t count_ = 0;
};

} // namespace tokisuji

#include "core/exact/sum_filter.h"

#include "core/cells/combinations.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// The digits from `least` to `most`, which may lie beyond any digit.
DigitSet digitsFrom(int least, int most)
{
    const auto below = [](int value) { return (1U << std::clamp(value - 1, 0, largestSide)) - 1; };
    return DigitSet::fromBits(static_cast<std::uint16_t>(below(most + 1) & ~below(least)));
}

/// The least and the most that some cells with different digits can add up to, and the highest
/// digit of that least and the lowest of that most.
struct Extremes {
    Extremes(std::span<const std::uint8_t> numbers, const CellDigits& cells)
    {
        // A digit that is taken gives way to the next one that is free.
        constexpr int room = 2 * largestSide + 1;
        std::uint64_t lows = 0;
        std::uint64_t highs = 0;
        for (const std::uint8_t number : numbers) {
            const int low = cells[number].first().value();
            const int high = room - cells[number].last().value();
            const int freeLow = low + std::countr_one(lows >> low);
            const int freeHigh = high + std::countr_one(highs >> high);
            lows |= std::uint64_t{1} << freeLow;
            highs |= std::uint64_t{1} << freeHigh;
            least += freeLow;
            most += room - freeHigh;
            topOfLeast = std::max(topOfLeast, freeLow);
            bottomOfMost = std::min(bottomOfMost, room - freeHigh);
        }
    }

    int least = 0;
    int most = 0;
    int topOfLeast = 0;
    int bottomOfMost = largestSide;
};

} // namespace

SumFilter::SumFilter(const Bond& bond, const Rules& rules) : total_(bond.total)
{
    for (const auto& [cell, weight] : bond.terms) {
        const auto joins = [&, own = cell, ownWeight = weight](const Group& group) {
            return group.weight == ownWeight && std::abs(ownWeight) == 1 &&
                   std::ranges::all_of(group.numbers, [&](int number) {
                       return rules.peersOf(own).contains(rules.cellNumbered(number));
                   });
        };
        const auto found = std::ranges::find_if(groups_, joins);
        Group& group = found != groups_.end() ? *found : groups_.emplace_back(Group{weight, {}});
        group.numbers.push_back(static_cast<std::uint8_t>(rules.numberOf(cell)));
        numbers_.push_back(group.numbers.back());
        weights_.push_back(weight);
    }
    if (groups_.size() == 1 && std::abs(weights_[0]) == 1) {
        combinations_ =
            combinationsOf(static_cast<int>(numbers_.size()), total_ * weights_[0], rules.digits());
        for (const House house : rules.housesTouching(bond.cells)) {
            if (const CellSet rest = rules.cellsOf(house) - bond.cells;
                rest.size() + 2 <= rules.side()) {
                std::ranges::transform(rest, std::back_inserter(restsOfHouses_.emplace_back()),
                                       [&](Cell cell) { return rules.numberOf(cell); });
            }
        }
    }
}

bool SumFilter::narrow(CellDigits& cells, const Rules& rules) const
{
    return (combinations_ ? narrowToCombinations(cells, rules) : narrowToBounds(cells)) &&
           narrowLastTwo(cells);
}

bool SumFilter::narrowToCombinations(CellDigits& cells, const Rules& rules) const
{
    DigitSet placed;
    DigitSet once;
    DigitSet twice;
    for (const std::uint8_t number : numbers_) {
        twice |= once & cells[number];
        once |= cells[number];
        placed |= cells[number].isSingle() ? cells[number] : DigitSet{};
    }
    if (once == placed) {
        return sumOf(placed) == total_ * weights_[0] && placed.size() == std::ssize(numbers_);
    }
    const DigitSet held = placed | digitsForcedByHouses(cells, rules);
    DigitSet possible;
    DigitSet needed = DigitSet::all();
    for (const DigitSet combination : *combinations_) {
        if (combination.isSubsetOf(once) && held.isSubsetOf(combination) &&
            std::ranges::all_of(
                numbers_, [&](int number) { return cells[number].intersects(combination); })) {
            possible |= combination;
            needed &= combination;
        }
    }
    for (const std::uint8_t number : numbers_) {
        const DigitSet onlyHere = cells[number] & (needed - twice);
        cells[number] &= onlyHere.empty() ? possible : onlyHere;
    }
    if (!possible.empty()) {
        for (const Digit digit : (needed & twice) - placed) {
            CellSet seeing = rules.cells();
            for (const std::uint8_t number : numbers_) {
                if (cells[number].contains(digit)) {
                    seeing &= rules.peersOf(rules.cellNumbered(number));
                }
            }
            std::ranges::for_each(seeing,
                                  [&](Cell cell) { cells[rules.numberOf(cell)].erase(digit); });
        }
    }
    return std::ranges::none_of(numbers_, [&](int number) { return cells[number].empty(); });
}

bool SumFilter::narrowToBounds(CellDigits& cells) const
{
    int overLeast = total_;
    int underMost = -total_;
    for (const auto& [weight, numbers] : groups_) {
        const Extremes group(numbers, cells);
        overLeast -= weight * (weight > 0 ? group.least : group.most);
        underMost += weight * (weight > 0 ? group.most : group.least);
    }
    if (overLeast < 0 || underMost < 0) {
        return false;
    }
    for (const auto& [weight, numbers] : groups_) {
        const Extremes group(numbers, cells);
        const int up = (weight > 0 ? overLeast : underMost) / std::abs(weight);
        const int down = (weight > 0 ? underMost : overLeast) / std::abs(weight);
        for (const std::uint8_t number : numbers) {
            cells[number] &= digitsFrom(group.bottomOfMost - down, group.topOfLeast + up);
            if (cells[number].empty()) {
                return false;
            }
        }
    }
    return true;
}

/// With one or two cells open, each digit needs its partner.
bool SumFilter::narrowLastTwo(CellDigits& cells) const
{
    std::array<std::size_t, 2> open{};
    std::size_t count = 0;
    int wanted = total_;
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
        if (const DigitSet digits = cells[numbers_[i]]; digits.isSingle()) {
            wanted -= weights_[i] * digits.first().value();
        } else if (count == open.size()) {
            return true;
        } else {
            open[count++] = i;
        }
    }
    if (count < open.size()) {
        return count > 0 || wanted == 0;
    }
    DigitSet& first = cells[numbers_[open[0]]];
    DigitSet& second = cells[numbers_[open[1]]];
    const int weight = weights_[open[1]];
    DigitSet partners;
    for (const Digit digit : first) {
        const int rest = wanted - weights_[open[0]] * digit.value();
        const int value = std::abs(weight) == 1 ? rest * weight : rest / weight;
        const DigitSet partner = second & digitsFrom(value, value * weight == rest ? value : 0);
        first.set(digit, !partner.empty());
        partners |= partner;
    }
    second = partners;
    return !partners.empty();
}

DigitSet SumFilter::digitsForcedByHouses(const CellDigits& cells, const Rules& rules) const
{
    DigitSet forced;
    for (const std::vector<std::uint8_t>& rest : restsOfHouses_) {
        DigitSet elsewhere;
        std::ranges::for_each(rest, [&](int number) { elsewhere |= cells[number]; });
        forced |= rules.digits() - elsewhere;
    }
    return forced;
}

} // namespace tokisuji

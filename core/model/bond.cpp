#include "core/model/bond.h"

#include "core/rules/clues.h"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace tokisuji {
namespace {

/// Whether the clue's cells number `i` and `j` may hold `x` and `y`. None if any two digits will
/// do.
std::optional<bool> mayHold(const Clue& clue, const Clues& all, int i, int j, int x, int y)
{
    const auto count = static_cast<int>(clue.cells.size());
    const auto isMultiple = [=](int factor) { return std::max(x, y) == factor * std::min(x, y); };
    const int gap = std::abs(x - y);
    switch (clue.kind) {
    case ClueKind::Inequality:
    case ClueKind::Thermometer:
        return j == i + 1 ? std::optional(x < y) : std::nullopt;
    case ClueKind::Difference:
        return gap == clue.value;
    case ClueKind::Ratio:
        return isMultiple(clue.value);
    case ClueKind::Xv:
        return x + y == clue.value;
    case ClueKind::Renban:
        return gap > 0 && gap < count;
    case ClueKind::Whisper:
        return j == i + 1 ? std::optional(gap >= clue.value) : std::nullopt;
    case ClueKind::Palindrome:
        return i + j == count - 1 ? std::optional(x == y) : std::nullopt;
    case ClueKind::NoDot:
        return gap > 0 && (!all.marksEveryConsecutivePair || gap != 1) &&
               (!all.marksEveryDouble || !isMultiple(2));
    case ClueKind::NoXv:
        return gap > 0 && x + y != 5 && x + y != 10;
    case ClueKind::Cage:
    case ClueKind::Arrow:
        break;
    }
    return std::nullopt;
}

std::vector<Tie> tiesOf(const Clue& clue, const Clues& all, int side)
{
    std::vector<Tie> ties;
    for (int i = 0; i < std::ssize(clue.cells); ++i) {
        for (int j = i + 1; j < std::ssize(clue.cells); ++j) {
            if (clue.cells[i] == clue.cells[j] || !mayHold(clue, all, i, j, 1, 1).has_value()) {
                continue;
            }
            Tie& tie = ties.emplace_back(Tie{clue.cells[i], clue.cells[j]});
            for (int pair = 0; pair < side * side; ++pair) {
                const Digit x = Digit::fromIndex(pair / side);
                const Digit y = Digit::fromIndex(pair % side);
                const bool holds = mayHold(clue, all, i, j, x.value(), y.value()).value_or(true);
                tie.seconds[x].insertIf(holds, y);
                tie.firsts[y].insertIf(holds, x);
            }
        }
    }
    return ties;
}

/// The line counts for, and the bulb against. A line may pass through a cell twice.
std::vector<Addend> termsOfArrow(const Clue& arrow)
{
    Table<Cell, int> weights;
    for (const Cell cell : std::span(arrow.cells).subspan(1)) {
        ++weights[cell];
    }
    int place = 1;
    for (auto cell = arrow.bulb.rbegin(); cell != arrow.bulb.rend(); ++cell, place *= 10) {
        weights[*cell] -= place;
    }
    std::vector<Addend> terms;
    for (const Cell cell : arrow.cellSet().where([&](Cell each) { return weights[each] != 0; })) {
        terms.push_back({cell, weights[cell]});
    }
    return terms;
}

} // namespace

Bond bondOf(const Clue& clue, const Clues& all, int side)
{
    Bond bond{clue.cellSet(), tiesOf(clue, all, side)};
    if (clue.kind == ClueKind::Arrow) {
        bond.terms = termsOfArrow(clue);
    } else if (clue.kind == ClueKind::Cage && clue.value > 0) {
        bond.total = clue.value;
        std::ranges::for_each(clue.cells, [&](Cell cell) { bond.terms.push_back({cell}); });
    }
    return bond;
}

} // namespace tokisuji

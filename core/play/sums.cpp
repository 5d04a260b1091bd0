#include "core/play/sums.h"

#include "core/cells/combinations.h"
#include "core/model/balance.h"

#include <algorithm>

namespace tokisuji {
namespace {

int writtenSumOf(const CellSet& cells, const Grid& digits)
{
    int sum = 0;
    for (const Cell cell : cells) {
        sum += digits.valueAt(cell);
    }
    return sum;
}

/// Covers empty cells exactly with the empty parts of clues and houses, whose sums are known.
class SumTiler {
public:
    explicit SumTiler(const Grid& digits) : digits_(digits)
    {
        const Rules& rules = digits.rules();
        for (int index = 0; const Clue& clue : rules.clues()) {
            const Bond& bond = rules.bond(ClueId::fromIndex(index++));
            if (clue.kind == ClueKind::Xv) {
                add(bond.cells, clue.value);
            } else {
                addEquation(bond);
            }
        }
        for (const House house : rules.houses()) {
            add(rules.cellsOf(house), totalOfAHouse(rules));
        }
    }

    std::optional<int> sumOf(const CellSet& cells) const
    {
        // Clues that overlap could be tried in very many orders.
        int tries = 500;
        const std::optional<int> open = cover(cells - digits_.filledCells(), tries);
        return open ? std::optional(*open + writtenSumOf(cells, digits_)) : std::nullopt;
    }

private:
    struct Tile {
        CellSet cells;
        int sum = 0;
    };

    void add(const CellSet& cells, int sum)
    {
        tiles_.push_back({cells - digits_.filledCells(), sum - writtenSumOf(cells, digits_)});
    }

    /// An arrow's line has a known sum once its bulb is filled.
    void addEquation(const Bond& bond)
    {
        Tile tile{.cells = {}, .sum = bond.total};
        for (const auto& [cell, weight] : bond.terms) {
            if (!digits_.at(cell) && weight != 1) {
                return;
            }
            tile.cells.set(cell, !digits_.at(cell));
            tile.sum -= weight * digits_.valueAt(cell);
        }
        tiles_.push_back(tile);
    }

    std::optional<int> cover(const CellSet& open, int& tries) const
    {
        if (open.empty()) {
            return 0;
        }
        const Cell first = open.first();
        for (const Tile& tile : tiles_) {
            if (tile.cells.contains(first) && tile.cells.isSubsetOf(open) && tries-- > 0) {
                if (const std::optional<int> rest = cover(open - tile.cells, tries)) {
                    return *rest + tile.sum;
                }
            }
        }
        return std::nullopt;
    }

    const Grid& digits_;
    std::vector<Tile> tiles_;
};

} // namespace

bool hasCagesWithSums(const Rules& rules)
{
    return cageHolding(rules, {}).has_value();
}

bool hasSums(const Rules& rules)
{
    return hasCagesWithSums(rules) || !rules.cluesOf(ClueKind::Arrow).empty() ||
           !rules.cluesOf(ClueKind::Xv).empty();
}

std::optional<ClueId> cageHolding(const Rules& rules, const CellSet& cells)
{
    std::optional<ClueId> smallest;
    for (const ClueId id : rules.cluesOf(ClueKind::Cage)) {
        const Clue& cage = rules.clue(id);
        if (cage.value > 0 && cells.isSubsetOf(rules.bond(id).cells) &&
            (!smallest || cage.cells.size() < rules.clue(*smallest).cells.size())) {
            smallest = id;
        }
    }
    return smallest;
}

std::vector<DigitSet> combinationsLeftIn(ClueId cage, const Grid& digits)
{
    const Rules& rules = digits.rules();
    const CellSet& cells = rules.bond(cage).cells;
    const DigitSet written = digits.digitsIn(cells);
    if (written.size() < (cells & digits.filledCells()).size()) {
        return {};
    }
    std::vector<DigitSet> left =
        combinationsOf(cells.size(), rules.clue(cage).value, rules.digits());
    std::erase_if(left, [&](DigitSet each) { return !written.isSubsetOf(each); });
    return left;
}

std::optional<int> knownSumOf(const CellSet& cells, const Grid& digits)
{
    const Rules& rules = digits.rules();
    const SumTiler tiler(digits);
    if (const std::optional<int> sum = tiler.sumOf(cells)) {
        return sum;
    }
    const CellSet open = cells - digits.filledCells();
    for (const Zone& zone : zonesOf(rules)) {
        const CellSet inside = rules.cellsOf(zone.houses);
        const int total = zone.houses.size() * totalOfAHouse(rules);
        if (open.isSubsetOf(inside)) {
            if (const std::optional<int> rest = tiler.sumOf(inside - open)) {
                return total - *rest + writtenSumOf(cells, digits);
            }
        } else if (!open.intersects(inside)) {
            if (const std::optional<int> both = tiler.sumOf(inside | open)) {
                return *both - total + writtenSumOf(cells, digits);
            }
        }
    }
    return std::nullopt;
}

} // namespace tokisuji

#include "core/model/grid.h"

#include <algorithm>

#include <cstring>

namespace tokisuji {

Grid Grid::under(Rules rules) const
{
    assert(rules.side() == rules_.side());
    Grid grid = *this;
    grid.rules_ = std::move(rules);
    return grid;
}

CellSet Grid::cellsOtherThan(int value) const
{
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
    // Multiplying by this brings the top bits of eight bytes together in the highest byte.
    constexpr std::uint64_t gather = 0x0002'0408'1020'4081;
    std::array<std::uint8_t, sizeof(CellSet)> bits{};
    for (int eight = 0; 8 * eight < rules_.side() * largestSide; ++eight) {
        std::uint64_t values = 0;
        std::memcpy(&values, &values_[8UL * eight], sizeof values);
        // No value reaches 128, so adding 127 sets the top bit of just the bytes that differ.
        const std::uint64_t differing =
            ((values ^ (eachByte * value)) + eachByte * 127) & (eachByte * 128);
        bits[eight] = static_cast<std::uint8_t>(differing * gather >> 56);
    }
    return std::bit_cast<CellSet>(bits);
}

DigitSet Grid::digitsIn(const CellSet& cells) const
{
    DigitSet digits;
    for (const Cell cell : cells& filledCells()) {
        digits.insert(Digit::of(valueAt(cell)));
    }
    return digits;
}

CandidateSet Grid::entriesIn(const CellSet& cells) const
{
    CandidateSet entries;
    for (const Cell cell : cells& filledCells()) {
        entries.insert(Candidate::of(Digit::of(valueAt(cell)), cell));
    }
    return entries;
}

CellSet Grid::clashes() const
{
    CellSet clashing;
    for (const Digit digit : rules_.digits()) {
        const CellSet cells = cellsHolding(digit);
        clashing |= cells.where([&](Cell cell) { return rules_.peersOf(cell).intersects(cells); }) |
                    (cells - rules_.cellsAllowing(digit));
    }
    for (const ClueId id : brokenClues()) {
        const Bond& bond = rules_.bond(id);
        clashing |= bond.ties.empty() ? bond.cells & filledCells() : CellSet{};
        for (const Tie& tie : bond.ties) {
            clashing |= breaks(tie) ? CellSet{tie.first, tie.second} : CellSet{};
        }
    }
    return clashing;
}

bool Grid::breaks(const Tie& tie) const
{
    const std::optional<Digit> first = at(tie.first);
    const std::optional<Digit> second = at(tie.second);
    return first && second && !tie.seconds[*first].contains(*second);
}

bool Grid::breaks(const Bond& bond) const
{
    int least = 0;
    int most = 0;
    for (const auto& [cell, weight] : bond.terms) {
        const int value = valueAt(cell);
        const int low = weight * (value > 0 ? value : 1);
        const int high = weight * (value > 0 ? value : rules_.side());
        least += std::min(low, high);
        most += std::max(low, high);
    }
    return bond.total < least || bond.total > most ||
           std::ranges::any_of(bond.ties, [this](const Tie& tie) { return breaks(tie); });
}

std::vector<ClueId> Grid::brokenClues() const
{
    std::vector<ClueId> broken;
    for (int index = 0; index < std::ssize(rules_.clues()); ++index) {
        if (breaks(rules_.bond(ClueId::fromIndex(index)))) {
            broken.push_back(ClueId::fromIndex(index));
        }
    }
    return broken;
}

} // namespace tokisuji

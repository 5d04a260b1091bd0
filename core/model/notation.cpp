#include "core/model/notation.h"

#include <algorithm>
#include <charconv>

namespace tokisuji {
namespace {

/// Takes `prefix` and a number from 1 to `most` off the front of `text`.
std::optional<int> takeNumber(std::string_view& text, std::string_view prefix, int most)
{
    if (!text.starts_with(prefix) || text.substr(prefix.size()).starts_with('0')) {
        return std::nullopt;
    }
    int number = 0;
    const char* end =
        std::from_chars(text.data() + prefix.size(), text.data() + text.size(), number).ptr;
    text.remove_prefix(end - text.data());
    return number >= 1 && number <= most ? std::optional(number) : std::nullopt;
}

constexpr std::uint8_t noSymbol = 0xff;
constexpr auto valuesOfSymbols = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(noSymbol);
    for (std::size_t value = 0; value < cellSymbols.size(); ++value) {
        values.at(cellSymbols[value]) = static_cast<std::uint8_t>(value);
    }
    values['0'] = 0;
    return values;
}();

} // namespace

std::string notation(Cell cell)
{
    return notation(House::of(HouseKind::Row, cell.row()))
        .append(notation(House::of(HouseKind::Column, cell.column())));
}

std::string notation(House house)
{
    constexpr std::string_view letters = "rcbdww";
    // The groups are numbered on from the last extra region that there can be.
    const int first = house.kind() == HouseKind::Group ? largestSide + 1 : 1;
    return std::string(1, letters[static_cast<int>(house.kind())])
        .append(std::to_string(first + house.number()));
}

std::string notation(Candidate candidate)
{
    return std::to_string(candidate.digit().value()).append(notation(candidate.cell()));
}

std::optional<std::string> notation(ClueId id, const Rules& rules)
{
    const Clue& clue = rules.clue(id);
    for (const auto& [kind, letter] :
         {std::pair(ClueKind::Cage, 'k'), {ClueKind::Arrow, 'a'}, {ClueKind::Renban, 'n'}}) {
        if (clue.kind == kind && (kind != ClueKind::Cage || clue.value > 0)) {
            return letter + std::to_string(id.index() - rules.cluesOf(kind)[0].index() + 1);
        }
    }
    return std::nullopt;
}

std::string notation(const Grid& grid)
{
    const int side = grid.rules().side();
    std::string line(grid.rules().cellCount(), '.');
    auto next = line.begin();
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            *next++ = cellSymbols[grid.valueAt(Cell::at(row, column))];
        }
    }
    return line;
}

template <>
std::optional<Cell> fromNotation(std::string_view name, const Rules& rules)
{
    const std::optional<int> row = takeNumber(name, "r", rules.side());
    const std::optional<int> column = takeNumber(name, "c", rules.side());
    return row && column && name.empty() ? std::optional(Cell::at(*row - 1, *column - 1))
                                         : std::nullopt;
}

template <>
std::optional<Candidate> fromNotation(std::string_view name, const Rules& rules)
{
    const std::optional<int> value = takeNumber(name, "", rules.side());
    const std::optional<Cell> cell = fromNotation<Cell>(name, rules);
    return value && cell ? std::optional(Candidate::of(Digit::of(*value), *cell)) : std::nullopt;
}

template <>
std::optional<Grid> fromNotation(std::string_view name, const Rules& rules)
{
    if (std::ssize(name) != rules.cellCount()) {
        return std::nullopt;
    }
    std::optional<Grid> grid(std::in_place, rules);
    const int side = rules.side();
    const char* next = name.data();
    int highest = 0;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const int value = valuesOfSymbols[static_cast<std::uint8_t>(*next++)];
            grid->setValue(Cell::at(row, column), value);
            highest = std::max(highest, value);
        }
    }
    if (highest > side) {
        grid.reset();
    }
    return grid;
}

} // namespace tokisuji

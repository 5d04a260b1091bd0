#include "core/model/notation.h"

namespace tokisuji {
namespace {

bool isOneToNine(char character)
{
    return character >= '1' && character <= '9';
}

} // namespace

std::string notation(Cell cell)
{
    return notation(House::of(HouseKind::Row, cell.row()))
        .append(notation(House::of(HouseKind::Column, cell.column())));
}

std::string notation(House house)
{
    constexpr std::string_view letters = "rcb";
    return {letters[static_cast<int>(house.kind())], static_cast<char>('1' + house.number())};
}

std::string notation(Candidate candidate)
{
    return std::to_string(candidate.digit().value()).append(notation(candidate.cell()));
}

std::string notation(const Grid& grid)
{
    std::string line(Cell::count, '.');
    char* const characters = line.data();
    for (int i = 0; i < Cell::count; ++i) {
        characters[i] = ".123456789"[grid.valueAt(Cell::fromIndex(i))];
    }
    return line;
}

template <>
std::optional<Cell> fromNotation(std::string_view name)
{
    if (name.size() != 4 || name[0] != 'r' || name[2] != 'c' || !isOneToNine(name[1]) ||
        !isOneToNine(name[3])) {
        return std::nullopt;
    }
    return Cell::at(name[1] - '1', name[3] - '1');
}

template <>
std::optional<Candidate> fromNotation(std::string_view name)
{
    if (name.empty() || !isOneToNine(name[0])) {
        return std::nullopt;
    }
    const std::optional<Cell> cell = fromNotation<Cell>(name.substr(1));
    return cell ? std::optional(Candidate::of(Digit::of(name[0] - '0'), *cell)) : std::nullopt;
}

template <>
std::optional<Grid> fromNotation(std::string_view name)
{
    if (name.size() != Cell::count) {
        return std::nullopt;
    }
    // Sorting the characters first takes no branch that the pattern of givens could mislead.
    std::array<Cell, Cell::count> filled;
    int count = 0;
    int blanks = 0;
    for (int i = 0; i < Cell::count; ++i) {
        filled[count] = Cell::fromIndex(i);
        count += static_cast<int>(isOneToNine(name[i]));
        blanks += static_cast<int>(name[i] == '.') + static_cast<int>(name[i] == '0');
    }
    if (count + blanks != Cell::count) {
        return std::nullopt;
    }
    std::optional<Grid> grid(std::in_place);
    for (int i = 0; i < count; ++i) {
        grid->set(filled[i], Digit::of(name[filled[i].index()] - '0'));
    }
    return grid;
}

} // namespace tokisuji

#include "core/model/notation.h"

#include <string_view>

namespace tokisuji {

std::string notation(Cell cell)
{
    return notation(House::of(HouseKind::Row, cell.row())) +
           notation(House::of(HouseKind::Column, cell.column()));
}

std::string notation(House house)
{
    constexpr std::string_view letters = "rcb";
    return {letters[static_cast<int>(house.kind())], static_cast<char>('1' + house.number())};
}

std::string notation(Candidate candidate)
{
    return std::to_string(candidate.digit().value()) + notation(candidate.cell());
}

std::string notation(const Grid& grid)
{
    std::string line(Cell::count, '.');
    for (const Candidate entry : grid.entriesIn(allCells)) {
        line[entry.cell().index()] = static_cast<char>('0' + entry.digit().value());
    }
    return line;
}

} // namespace tokisuji

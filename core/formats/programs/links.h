#pragma once

#include "core/formats/record.h"

#include <optional>
#include <vector>

/// Links that carry their puzzle. The network is never used.
namespace tokisuji {

/// Those of Sudoku Exchange, SudokuWiki, f-puzzles and SudokuPad in a line, whole or as their data
/// alone. A link with 81 plain cells needs no reader of its own, unless it is to a variant.
std::vector<Record> puzzlesInLinks(const QString& line);

/// For a link to one of those sites that holds only a server's name for the puzzle.
std::optional<Fault> linkWithoutPuzzle(const QString& line);
Fault onlyALink();

} // namespace tokisuji

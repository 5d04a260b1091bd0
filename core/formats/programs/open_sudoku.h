#pragma once

#include "core/formats/board.h"

/// OpenSudoku's XML.
namespace tokisuji {

/// The `data` of a game: 81 digits, or a version and each cell's fields. Throws a Refusal.
Board readOpenSudokuData(const QString& data);

/// A file is the head, any number of games, and the foot.
QString openSudokuHead(const Credits& credits);
QString openSudokuGame(const PuzzleState& state);
inline constexpr const char* openSudokuFoot = "</opensudoku>";

} // namespace tokisuji

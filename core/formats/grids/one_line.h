#pragma once

#include "core/formats/record.h"

#include <optional>
#include <vector>

/// Puzzles written on one line.
namespace tokisuji {

/// The unbroken runs of cells among a line's words. A full grid beside a puzzle is its solution.
std::vector<Record> puzzlesAmongWords(const QString& line);
/// A puzzle with separators between its cells, rows or boxes.
std::optional<Record> separatedPuzzleIn(const QString& line);

/// The cells of a line that is one row of a sukaku, or a long run that is short of a puzzle.
std::optional<QString> fragmentIn(const QString& line);
/// The cells of a line that has too many for a row and too few for a puzzle.
std::optional<QString> separatedFragmentIn(const QString& line);

/// Nine cells of a sukaku, each with some candidate. An ordinary puzzle may look the same.
bool isSukakuRow(QStringView cells);

} // namespace tokisuji

#pragma once

#include "core/formats/programs/json_text.h"
#include "core/formats/record.h"

#include <vector>

namespace tokisuji {

/// Takes one JSON document: a game of Tokisuji, GNOME Sudoku or f-puzzles, or any other that holds
/// grids as strings or lists. It gives at least one record.
std::vector<Record> readJsonPuzzles(TextSource& text);

/// Throws a Refusal.
Record readFPuzzles(const QJsonObject& puzzle);

} // namespace tokisuji

#pragma once

#include "core/formats/record.h"

#include <QJsonObject>

#include <vector>

/// The JSON of programs that are known. What cannot be read throws a Refusal.
namespace tokisuji {

/// The games of Tokisuji, GNOME Sudoku, f-puzzles or LibreSudoku. None for any other object.
std::vector<Record> savesIn(const QJsonObject& object);

} // namespace tokisuji

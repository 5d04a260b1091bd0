#pragma once

#include "core/formats/record.h"

#include <vector>

namespace tokisuji {

struct EmptyLine {};
/// A border or a comment. It may stand inside a nine-line grid.
struct Decoration {};
/// A title, a rating or any other words.
struct Prose {};

/// What looks like one row of a nine-line grid, though it may have the wrong length.
struct GridRow {
    /// One character a cell; emptyField for an empty field of a spreadsheet.
    QString cells;

    static constexpr QChar emptyField = u' ';
};

struct WholePuzzles {
    std::vector<Reading> readings;
};

using LineKind = std::variant<EmptyLine, Decoration, Prose, GridRow, WholePuzzles>;

/// Recognises a line by its structure. Digits are never just collected: hashes, dates and ratings
/// hold digits too.
LineKind classifyLine(const QString& line);

} // namespace tokisuji

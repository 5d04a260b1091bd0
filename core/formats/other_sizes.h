#pragma once

#include "core/formats/cell_text.h"

/// Plain grids that are not 9×9. Only their cells show what they are, so they must look like a
/// puzzle, and not like other numbers.
namespace tokisuji {

struct OtherSizeClues {
    /// The cells stand among other things, so only a puzzle with one solution counts.
    bool mustBeProper = false;
    /// How many boxes lie side by side, if they are drawn.
    qsizetype boxesAcross = 0;
};

/// The puzzle, or why a grid that plainly is one cannot be read. None for anything else.
std::optional<Record> otherSizeIn(const Cells& cells, const OtherSizeClues& clues = {});
/// The same with one character a cell.
std::optional<Record> otherSizeIn(QStringView cells, const OtherSizeClues& clues = {});

/// The cells of a grid of any size, 9×9 included, or their fault.
Record readTable(const Cells& cells);

/// A blank, one or two decimal digits, or a letter from A to P.
bool isCellOfAnySize(QStringView cell);
/// For cells that lie in a square, but are no puzzle of that size.
Refusal unreadableSquare(qint64 side);

} // namespace tokisuji

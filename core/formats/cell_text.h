#pragma once

#include "core/formats/record.h"

/// Cells written one character each.
namespace tokisuji {

bool isDigitChar(QChar character); ///< 1 to 9
bool isBlankChar(QChar character);

inline bool isCellChar(QChar character)
{
    return isDigitChar(character) || isBlankChar(character);
}

/// The digit that an isDigitChar() stands for.
Digit digitOf(QChar character);

/// Why `cells` is not `expected` digits and blanks; an empty string if it is.
QString flawInCells(QStringView cells, int expected);

/// Reads 81 cells. Any other number is a fault, and is never padded or cut.
Reading readCells(QStringView cells);

} // namespace tokisuji

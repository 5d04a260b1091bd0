#include "core/formats/cell_text.h"

#include <algorithm>

namespace tokisuji {

bool isDigitChar(QChar character)
{
    return character >= u'1' && character <= u'9';
}

bool isBlankChar(QChar character)
{
    return QStringView(u".0_*-Xx□・").contains(character);
}

Digit digitOf(QChar character)
{
    return Digit::of(character.digitValue());
}

QString flawInCells(QStringView cells, int expected)
{
    if (const auto* stray = std::ranges::find_if_not(cells, isCellChar); stray != cells.end()) {
        return Formats::tr("Cell %1 is “%2”, which is neither a digit nor a blank.")
            .arg(stray - cells.begin() + 1)
            .arg(stray->isPrint() ? *stray : QChar(QChar::ReplacementCharacter));
    }
    if (cells.size() != expected) {
        return Formats::tr("Expected %1 cells, but found %2.").arg(expected).arg(cells.size());
    }
    return {};
}

Reading readCells(QStringView cells)
{
    if (const QString flaw = flawInCells(cells, Cell::count); !flaw.isEmpty()) {
        return Fault{flaw};
    }
    Grid givens;
    for (const Cell cell : allCells) {
        if (isDigitChar(cells[cell.index()])) {
            givens.set(cell, digitOf(cells[cell.index()]));
        }
    }
    return PuzzleState(givens);
}

} // namespace tokisuji

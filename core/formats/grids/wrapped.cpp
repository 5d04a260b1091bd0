#include "core/formats/grids/wrapped.h"

#include "core/formats/nine.h"
#include "core/formats/other_sizes.h"

#include <algorithm>

namespace tokisuji {
namespace {

FoundGrids foundInRun(const QString& cells, qint64 line, std::ptrdiff_t rows)
{
    if (const std::optional<Record> other = rows == 1 ? otherSizeIn(cells) : std::nullopt) {
        return foundAs(*other, line, rows);
    }
    if (cells.size() != gridCandidates) {
        return foundAs({0, readCells(cells)}, line, rows);
    }
    try {
        return {line, {sukakuIn(cells)}, {}, rows};
    } catch (const Refusal& refusal) {
        return {line, {}, refusal.fault(), rows};
    }
}

bool isSukakuCell(QStringView text)
{
    return text.size() == gridSide && isSlotted(text) && !digitsAmong(text).empty();
}

FoundGrids readPieces(std::span<const Row> rows)
{
    const QString& first = rows[0].characters;
    const qsizetype whole = first.size() == gridCells ? gridCandidates : gridCells;
    QString cells;
    std::ptrdiff_t count = 0;
    while (count < std::ssize(rows) && cells.size() < whole) {
        cells += rows[count++].characters;
    }
    FoundGrids found =
        cells.size() == whole ? foundInRun(cells, rows[0].line, count) : FoundGrids();
    // Two damaged lines can add up to 81 cells by chance, but then not to a puzzle.
    if (!found.fits(count * first.size() == whole ? Fit::Plausible : Fit::Proper)) {
        found = foundInRun(first, rows[0].line, 1);
    }
    found.drawn = false;
    return found;
}

} // namespace

bool isSukakuRow(QStringView cells)
{
    bool isRow = cells.size() == gridCells;
    for (qsizetype first = 0; isRow && first < gridCells; first += gridSide) {
        isRow = isSukakuCell(cells.sliced(first, gridSide));
    }
    return isRow && std::ranges::any_of(cells, isBlankChar);
}

std::optional<FoundGrids> readWrapped(std::span<const Row> rows, bool more)
{
    if (rows[0].role == RowRole::Piece) {
        return readPieces(rows);
    }
    QString cells;
    std::ptrdiff_t count = 0;
    for (const Row& row : rows) {
        const bool empty = row.characters.isEmpty() && row.text.count(u'|') == 2;
        if ((!empty && row.characters.size() != 1 && !isSukakuCell(row.characters)) ||
            (count == gridCells && (row.afterGap || more))) {
            break;
        }
        cells += empty ? QStringLiteral(".") : row.characters;
        ++count;
    }
    return count > gridCells / 2 ? std::optional(foundInRun(cells, rows[0].line, count))
                                 : std::nullopt;
}

} // namespace tokisuji

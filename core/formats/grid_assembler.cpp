#include "core/formats/grid_assembler.h"

#include "core/formats/cell_text.h"

#include <algorithm>
#include <span>

namespace tokisuji {
namespace {

using Row = GridAssembler::Row;
using Rows = std::vector<Row>;

/// `---------` or `,,,,,,,,`: a row of blanks in one file, and a border or padding in the next.
bool mayBeFiller(const Row& row)
{
    return QStringView(u"-_* ").contains(row.cells[0]) &&
           row.cells.count(row.cells[0]) == row.cells.size();
}

bool isColumnLabels(const Row& row)
{
    return row.cells.trimmed() == u"123456789";
}

bool holdsWholeGrids(const Rows& rows)
{
    return rows.size() % gridSide == 0;
}

/// Drops a first line that only resembled a row: column labels, or a date.
Rows withoutHeading(Rows rows)
{
    if (rows.size() % gridSide == 1 &&
        (isColumnLabels(rows[0]) || (rows[0].cells.size() != gridSide &&
                                     (rows.size() == 1 || rows[1].cells.size() == gridSide)))) {
        rows.erase(rows.begin());
    }
    return rows;
}

/// Filler is a row of blanks only if the grid is short without it and uses that blank elsewhere.
Rows withoutFiller(const Rows& rows)
{
    Rows certain = rows;
    std::erase_if(certain, mayBeFiller);
    if (Rows grids = withoutHeading(certain); holdsWholeGrids(grids)) {
        return grids;
    }
    Rows kept = rows;
    std::erase_if(kept, [&](const Row& row) {
        return mayBeFiller(row) && std::ranges::none_of(certain, [&](const Row& other) {
                   return other.cells.contains(row.cells[0]);
               });
    });
    return withoutHeading(kept);
}

Record readRows(std::span<const Row> rows)
{
    // Spreadsheets pad every row to the same width.
    const bool padded = std::ranges::all_of(rows, [&](const Row& row) {
        return row.cells.size() == rows[0].cells.size() &&
               row.cells.mid(gridSide).trimmed().isEmpty();
    });
    QString all;
    for (const Row& row : rows) {
        const QString cells = (padded ? row.cells.left(gridSide) : QString(row.cells))
                                  .replace(GridRow::emptyField, u'.');
        if (const QString flaw = flawInCells(cells, gridSide); !flaw.isEmpty()) {
            return {row.line, Fault{flaw}};
        }
        all += cells;
    }
    return {rows[0].line, readCells(all)};
}

} // namespace

void GridAssembler::gap()
{
    if (block_.empty()) {
        return;
    }
    Rows joined = rows_;
    joined.insert(joined.end(), block_.begin(), block_.end());
    // A block that would overfill the grid in hand starts the next one.
    if (withoutFiller(joined).size() > gridSide) {
        judge();
        joined = block_;
    }
    rows_ = std::move(joined);
    block_.clear();
    if (withoutFiller(rows_).size() >= gridSide) {
        judge();
    }
}

void GridAssembler::finish()
{
    gap();
    judge();
}

void GridAssembler::judge()
{
    const Rows rows = withoutFiller(rows_);
    rows_.clear();
    if (!holdsWholeGrids(rows)) {
        out_.push_back(
            {rows[0].line,
             Fault{Formats::tr("Expected a grid of 9 rows, but found %1 (up to line %2).")
                       .arg(rows.size())
                       .arg(rows.back().line)}});
        return;
    }
    for (std::size_t first = 0; first < rows.size(); first += gridSide) {
        out_.push_back(readRows(std::span(rows).subspan(first, gridSide)));
    }
}

} // namespace tokisuji

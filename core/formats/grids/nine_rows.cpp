#include "core/formats/grids/nine_rows.h"

#include "core/formats/cell_text.h"
#include "core/formats/grids/row_cells.h"
#include "core/formats/refusal.h"
#include "core/play/puzzle_solutions.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace tokisuji {
namespace {

/// Nine rows of cells.
using CellTable = std::vector<QStringList>;

FoundGrid foundIn(const QStringList& cells, const RowList& rows)
{
    const auto reading = boardIn(cells);
    if (const auto* bad = std::get_if<BadCell>(&reading)) {
        return {rows[bad->cell.row()]->line, bad->fault};
    }
    return {rows[0]->line, std::get<Board>(reading)};
}

CellTable tableOf(const RowList& rows, QString GridRow::* text, Cut cut)
{
    CellTable table;
    for (const GridRow* row : rows) {
        table.push_back(cutInto(cut, row->*text));
    }
    // A full grid on the right is the solution.
    if (std::ranges::all_of(table, [](const QStringList& row) {
            return row.size() == qsizetype{2} * gridSide &&
                   digitsAmong(row.last(gridSide).join(QString())) == allDigits;
        })) {
        for (QStringList& row : table) {
            row.resize(gridSide);
        }
    }
    return table;
}

/// Editors trim the tabs at the end of a line. The empty fields are put back only if that solves.
std::optional<FoundGrid> readTrimmedTabs(const RowList& rows)
{
    QStringList cells;
    for (const GridRow* row : rows) {
        QStringList fields = row->text.split(u'\t');
        if (fields.size() > gridSide || (fields.size() < gridSide && fields.back().isEmpty())) {
            return std::nullopt;
        }
        fields.resize(gridSide);
        cells << fields;
    }
    const FoundGrid found = foundIn(cells, rows);
    return found.isProper() ? std::optional(found) : std::nullopt;
}

/// Counts up by one from row to row.
bool isNumbering(const CellTable& table, qsizetype column)
{
    static const QRegularExpression notDigit(QStringLiteral(R"(\D)"));
    const auto numberIn = [&](int row) { return QString(table[row][column]).remove(notDigit); };
    for (int row = 1; row < gridSide; ++row) {
        if (numberIn(row - 1).isEmpty() ||
            numberIn(row).toUInt() != numberIn(row - 1).toUInt() + 1) {
            return false;
        }
    }
    return true;
}

/// Whether a column may stand beside the grid `cells`, or between its boxes, and be none of it.
bool isMargin(const CellTable& table, qsizetype column, const QStringList& cells)
{
    const QString& top = table[0][column];
    const auto every = [&](const auto& holds) {
        return std::ranges::all_of(table,
                                   [&](const QStringList& row) { return holds(row[column]); });
    };
    const bool words = every([](const QString& text) {
        return text.isEmpty() || std::ranges::any_of(text, [](QChar each) {
                   return each.isLetter() && !isBlankChar(each);
               });
    });
    if (words || isNumbering(table, column)) {
        return true;
    }
    // A rule drawn with the grid's own blank would be a tenth cell, unless it ends a row's number.
    return every([&](const QString& text) { return text == top; }) && top != u"0" &&
           digitsAmong(top).empty() &&
           (!cells.contains(top) || (column == 1 && isNumbering(table, 0)));
}

/// The cells, if the grid starts at `first` and has `spacing` columns between its boxes.
std::optional<QStringList> cellsAt(const CellTable& table, qsizetype first, qsizetype spacing)
{
    std::set<qsizetype> columns;
    for (qsizetype column = 0; column < gridSide; ++column) {
        columns.insert(first + column + column / boxSide * spacing);
    }
    QStringList cells;
    for (const QStringList& row : table) {
        for (const qsizetype column : columns) {
            cells << row[column];
        }
    }
    for (qsizetype column = 0; column < table[0].size(); ++column) {
        if (!columns.contains(column) && !isMargin(table, column, cells)) {
            return std::nullopt;
        }
    }
    return cells;
}

/// For rows of one width. None if no nine of the columns can be the grid.
std::optional<FoundGrid> readColumns(const CellTable& table, const RowList& rows)
{
    std::vector<FoundGrid> readings;
    for (const qsizetype spacing : {0, 1}) {
        for (qsizetype first = 0; first + gridSide + 2 * spacing <= table[0].size(); ++first) {
            if (const std::optional<QStringList> cells = cellsAt(table, first, spacing)) {
                readings.push_back(foundIn(*cells, rows));
            }
        }
    }
    if (readings.empty()) {
        return std::nullopt;
    }
    if (const std::optional<std::size_t> meant = likeliestOf(readings)) {
        return readings[*meant];
    }
    // Many programs end every field with the delimiter, the last one too.
    if (table[0].size() == gridSide + 1 && table[0].back().isEmpty()) {
        return readings.front();
    }
    return FoundGrid{rows[0]->line,
                     Fault{Formats::tr("It is not clear which 9 of these %1 columns are the grid. "
                                       "Remove the others, or write 0 in the blank cells.")
                               .arg(table[0].size())}};
}

bool hasSpacesForBlanks(const RowList& rows)
{
    static const QRegularExpression digitsAndSpaces(QStringLiteral(R"(^[1-9 |]*$)"));
    const auto isShort = [](const GridRow* row) {
        return withoutSeparators(row->text).size() < gridSide - 1;
    };
    return std::ranges::count_if(rows, isShort) > 1 &&
           std::ranges::all_of(rows, [](const GridRow* row) {
               return digitsAndSpaces.match(row->text).hasMatch();
           });
}

/// Where blanks are spaces, only a digit's place on its line tells its column.
FoundGrid readAligned(const RowList& rows)
{
    const QString& top = rows[0]->text;
    const bool even = std::ranges::all_of(
        rows, [&](const GridRow* row) { return row->text.size() == top.size(); });
    const bool dense = even && top.size() - top.count(u'|') == gridSide;
    std::set<qsizetype> places;
    for (const GridRow* row : rows) {
        for (qsizetype i = 0; i < row->text.size(); ++i) {
            if (isDigitChar(row->text[i]) || (dense && row->text[i] == u' ')) {
                places.insert(i);
            }
        }
    }
    if (places.size() == gridSide) {
        QStringList cells;
        for (const GridRow* row : rows) {
            for (const qsizetype place : places) {
                cells << row->text.mid(place, 1).trimmed();
            }
        }
        // Spaces get lost at the ends of lines, so ragged ones are believed only if they solve.

        if (FoundGrid found = foundIn(cells, rows); even || found.isProper()) {
            return found;
        }
    }
    return {rows[0]->line,
            Fault{Formats::tr("The blank cells seem to be spaces, and it is not clear which column "
                              "each digit is in. Write 0 or a full stop in each blank cell.")}};
}

/// How well a table's rows agree on a width, and the first row that does not.
struct Agreement {
    Agreement(const CellTable& table, const RowList& rows)
    {
        qsizetype usual = gridSide;
        const auto rowsOfWidth = [&](qsizetype width) {
            return std::ranges::count(table, width, &QStringList::size);
        };
        for (const QStringList& row : table) {
            if (row.size() > gridSide &&
                rowsOfWidth(row.size()) > std::max(rowsOfWidth(usual), std::ptrdiff_t{4})) {
                usual = row.size();
            }
        }
        agreeing = rowsOfWidth(usual);
        const auto odd = std::ranges::find_if(
            table, [&](const QStringList& row) { return row.size() != usual; });
        const auto index = odd == table.end() ? 0 : odd - table.begin();
        complaint = {
            rows[index]->line,
            Refusal::count(odd == table.end() ? gridSide : usual, table[index].size()).fault()};
    }

    std::ptrdiff_t agreeing = 0;
    FoundGrid complaint;
};

} // namespace

bool FoundGrid::isPlausible() const
{
    return board() != nullptr && board()->digits.clashes().empty();
}

bool FoundGrid::isProper() const
{
    return isPlausible() &&
           solutionsOf(std::get<PuzzleState>(board()->record().reading)).verdict() == Verdict::One;
}

FoundGrid readNineRows(const RowList& rows)
{
    std::optional<FoundGrid> unreadable;
    std::optional<Agreement> closest;
    for (const auto text : {&GridRow::text, &GridRow::bare}) {
        for (const Cut cut : allCuts) {
            const CellTable table = tableOf(rows, text, cut);
            if (table[0].isEmpty()) {
                continue;
            }
            Agreement agreement(table, rows);
            const auto found =
                agreement.agreeing == gridSide ? readColumns(table, rows) : std::nullopt;
            if (found && found->board() != nullptr) {
                return *found;
            }
            if (!unreadable) {
                unreadable = found;
            }
            if (!closest || agreement.agreeing > closest->agreeing) {
                closest = std::move(agreement);
            }
        }
    }
    if (const std::optional<FoundGrid> found = readTrimmedTabs(rows)) {
        return *found;
    }
    if (hasSpacesForBlanks(rows)) {
        return readAligned(rows);
    }
    if (unreadable) {
        return *unreadable;
    }
    return closest ? closest->complaint
                   : FoundGrid{rows[0]->line, Refusal::count(gridSide, 0).fault()};
}

std::optional<std::size_t> likeliestOf(const std::vector<FoundGrid>& readings)
{
    using Test = bool (*)(const FoundGrid&);
    std::optional<std::size_t> likeliest = 0;
    for (const Test passes :
         std::initializer_list<Test>{[](const FoundGrid& each) { return each.board() != nullptr; },
                                     [](const FoundGrid& each) { return each.isPlausible(); },
                                     [](const FoundGrid& each) { return each.isProper(); }}) {
        const auto first = std::ranges::find_if(readings, passes);
        if (first == readings.end()) {
            return likeliest;
        }
        if (std::none_of(first + 1, readings.end(), [&](const FoundGrid& other) {
                return passes(other) && other.board()->digits != first->board()->digits;
            })) {
            return first - readings.begin();
        }
        likeliest.reset();
    }
    return std::nullopt;
}

} // namespace tokisuji

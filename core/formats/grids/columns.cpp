#include "core/formats/grids/columns.h"

#include "core/formats/nine.h"
#include "core/play/puzzle_solutions.h"

#include <algorithm>
#include <set>

namespace tokisuji {
namespace {

/// Rows of cells, which all have one width.
using CellTable = std::vector<std::span<const QStringView>>;

/// `cells` are those of one grid after another.
FoundGrids foundIn(const Cells& cells, const RowList& rows)
{
    FoundGrids found{rows[0]->line};
    for (auto first = cells.begin(); first != cells.end(); first += gridCells) {
        if (const auto bad = fillIn(found.boards.emplace_back(), {first, gridCells})) {
            return {rows[*bad / gridSide]->line, {}, strayCell(*bad % gridSide + 1, first[*bad])};
        }
    }
    return found;
}

/// Counts up by one from row to row.
bool isNumbering(const CellTable& table, std::size_t column)
{
    unsigned previous = 0;
    return std::ranges::all_of(table, [&](const auto& row) {
        std::optional<unsigned> number;
        for (const QChar each : row[column]) {
            number = each.isDigit() ? number.value_or(0) * 10 + each.digitValue() : number;
        }
        return number && (std::exchange(previous, *number) + 1 == *number || &row == table.data());
    });
}

enum class Margin : std::uint8_t { No, Yes, UnlessItIsTheBlank };

/// Whether a column may stand beside a grid, or between its boxes, and be none of it.
Margin marginAt(const CellTable& table, std::size_t column)
{
    const auto isWord = [&](const auto& row) {
        return row[column].isEmpty() || std::ranges::any_of(row[column], isWordChar);
    };
    if (std::ranges::all_of(table, isWord) || isNumbering(table, column)) {
        return Margin::Yes;
    }
    const QStringView top = table[0][column];
    if (top == u"0" || !digitsAmong(top).empty() ||
        !std::ranges::all_of(table, [&](const auto& row) { return row[column] == top; })) {
        return Margin::No;
    }
    // A rule drawn with the grid's own blank would be one cell more, unless it ends a row's number.
    return column == 1 && isNumbering(table, 0) ? Margin::Yes : Margin::UnlessItIsTheBlank;
}

/// Where some grids lie among the columns.
struct Placement {
    std::size_t grids;
    std::size_t first;
    std::size_t betweenBoxes;
    std::size_t betweenGrids;
};

/// The cells of one grid after another. None unless every other column is a margin.
Cells cellsAt(const Placement& place, const CellTable& table, std::vector<Margin> others)
{
    const std::size_t side = table.size();
    const std::size_t box = boxWidthOf(static_cast<int>(side));
    const std::size_t pitch = side + (side / box - 1) * place.betweenBoxes + place.betweenGrids;
    const auto columnOf = [&](std::size_t grid, std::size_t cell) {
        return place.first + grid * pitch + cell + cell / box * place.betweenBoxes;
    };
    if (columnOf(place.grids - 1, side - 1) >= others.size()) {
        return {};
    }
    for (std::size_t i = 0; i < place.grids * side; ++i) {
        others[columnOf(i / side, i % side)] = Margin::Yes;
    }
    if (std::ranges::count(others, Margin::No) > 0) {
        return {};
    }
    Cells cells(place.grids * side * side);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        cells[i] = table[i / side % side][columnOf(i / side / side, i % side)];
    }
    for (std::size_t column = 0; column < others.size(); ++column) {
        if (others[column] != Margin::Yes && std::ranges::count(cells, table[0][column]) > 0) {
            return {};
        }
    }
    return cells;
}

/// None if no columns can be the grids.
std::optional<FoundGrids> readColumns(const CellTable& table, const RowList& rows)
{
    constexpr std::size_t widestGap = 4;
    const std::size_t width = table[0].size();
    std::vector<Margin> margins(width, Margin::No);
    for (std::size_t column = 0; column < width && width > table.size(); ++column) {
        margins[column] = marginAt(table, column);
    }
    const std::size_t starts = std::ranges::find(margins, Margin::No) - margins.begin() + 1;
    std::vector<FoundGrids> readings;
    for (std::size_t grids = 1; readings.empty() && grids * table.size() <= width; ++grids) {
        // Each start, without and then with a column between boxes, for each gap between grids.
        for (std::size_t i = 0; i < 2 * starts * (grids > 1 ? widestGap + 1 : 1); ++i) {
            const Placement place{grids, i % starts, i / starts % 2, i / starts / 2};
            if (const Cells cells = cellsAt(place, table, margins); !cells.empty()) {
                readings.push_back(foundIn(cells, rows));
            }
        }
        // Any wide table can be cut into nines, so grids side by side must look like puzzles.
        std::erase_if(readings, [&](const FoundGrids& each) {
            return grids > 1 && each.fits(Fit::Readable) &&
                   (!each.fits(Fit::Plausible) ||
                    !std::ranges::all_of(each.boards, hasEnoughGivens, &Board::digits));
        });
    }
    if (readings.empty()) {
        return std::nullopt;
    }
    if (const FoundGrids* meant = likeliestOf(readings)) {
        return *meant;
    }
    // Many programs end every field with the delimiter, the last one too.
    if (width == table.size() + 1 && table[0].back().isEmpty()) {
        return readings.front();
    }
    const QString cause = Formats::tr("It is not clear which 9 of these %1 columns are the grid. "
                                      "Remove the others, or write 0 in the blank cells.");
    return FoundGrids{rows[0]->line, {}, {cause.arg(width)}};
}

/// Editors trim the tabs at the end of a line. The empty fields are put back only if that solves.
std::optional<FoundGrids> readTrimmedTabs(const RowList& rows)
{
    Cells cells;
    for (const Row* row : rows) {
        const std::size_t end = cells.size() + rows.size();
        std::ranges::copy(QStringView(row->text).tokenize(u'\t'), std::back_inserter(cells));
        if (cells.size() > end || (cells.size() < end && cells.back().size() != 1)) {
            return std::nullopt;
        }
        cells.resize(end);
    }
    const FoundGrids found = foundIn(cells, rows);
    return found.fits(Fit::Proper) ? std::optional(found) : std::nullopt;
}

/// Where blanks are spaces, only a digit's place on its line tells its column.
std::optional<FoundGrids> readAligned(const RowList& rows)
{
    const auto isSpaced = [](const Row* row) {
        return !row->hasNote && row->cut(0).empty() &&
               std::ranges::all_of(row->characters, isDigitChar);
    };
    const auto isShort = [&](const Row* row) {
        return row->characters.size() + 1 < std::ssize(rows);
    };
    if (!std::ranges::all_of(rows, isSpaced) || std::ranges::count_if(rows, isShort) < 2) {
        return std::nullopt;
    }
    const QString& top = rows[0]->text;
    const bool even =
        std::ranges::all_of(rows, [&](const Row* row) { return row->text.size() == top.size(); });
    const bool dense = even && top.count(u' ') + rows[0]->characters.size() == std::ssize(rows);
    std::set<qsizetype> places;
    for (const Row* row : rows) {
        for (qsizetype i = 0; i < row->text.size(); ++i) {
            if (isDigitChar(row->text[i]) || (dense && row->text[i] == u' ')) {
                places.insert(i);
            }
        }
    }
    Cells cells;
    if (places.size() == rows.size()) {
        for (const Row* row : rows) {
            for (const qsizetype place : places) {
                cells.push_back(QStringView(row->text).mid(place, 1).trimmed());
            }
        }
    }
    // Spaces get lost at the ends of lines, so ragged ones are believed only if they solve.
    if (FoundGrids found = foundIn(cells, rows); found.fits(even ? Fit::Readable : Fit::Proper)) {
        return found;
    }
    const QString cause =
        Formats::tr("The blank cells seem to be spaces, and it is not clear which column "
                    "each digit is in. Write 0 or a full stop in each blank cell.");
    return FoundGrids{rows[0]->line, {}, {cause}};
}

} // namespace

bool FoundGrids::fits(Fit fit) const
{
    return !boards.empty() && std::ranges::all_of(boards, [fit](const Board& board) {
        return (fit < Fit::Plausible || board.digits.clashes().empty()) &&
               (fit < Fit::Proper ||
                solutionsOf(std::get<PuzzleState>(board.record().reading)).verdict() ==
                    Verdict::One);
    });
}

FoundGrids foundAs(const Record& record, qint64 line, std::ptrdiff_t end)
{
    const auto* state = record.state();
    return state != nullptr ? FoundGrids{line, {Board(*state)}, {}, end}
                            : FoundGrids{line, {}, std::get<Fault>(record.reading), end};
}

FoundGrids readRows(const RowList& rows)
{
    const auto side = std::ssize(rows);
    std::optional<FoundGrids> unreadable;
    // For the cut whose rows agree best on a width: its first row that does not.
    std::ptrdiff_t mostAgreeing = -1;
    std::array<qint64, 3> odd{rows[0]->line, side, 0}; // Its line, the usual width, and its own.
    const std::size_t cuts = allCuts.size() * (std::ranges::any_of(rows, &Row::hasNote) ? 2 : 1);
    CellTable table(side);
    std::vector<std::ptrdiff_t> widths(side);
    for (std::size_t cut = 0; cut < cuts; ++cut) {
        for (int row = 0; row < side; ++row) {
            table[row] = rows[row]->cut(cut);
            widths[row] = std::ssize(table[row]);
        }
        const auto most = std::ranges::find_if(widths, [&](std::ptrdiff_t width) {
            return width >= side && 2 * std::ranges::count(widths, width) > side;
        });
        const std::ptrdiff_t usual = most != widths.end() ? *most : side;
        const std::ptrdiff_t agreeing = std::ranges::count(widths, usual);
        if (std::optional<FoundGrids> found =
                agreeing == side ? readColumns(table, rows) : std::nullopt) {
            if (found->fits(Fit::Readable)) {
                return *found;
            }
            unreadable = unreadable.value_or(*found);
        }
        if (widths[0] > 0 && agreeing > mostAgreeing) {
            const auto other =
                std::ranges::find_if(widths, [&](auto width) { return width != usual; });
            const std::ptrdiff_t row = (other - widths.begin()) % side;
            odd = {rows[row]->line, agreeing == side ? side : usual, widths[row]};
            mostAgreeing = agreeing;
        }
    }
    for (const auto read : {readTrimmedTabs, readAligned}) {
        if (const std::optional<FoundGrids> found = read(rows)) {
            return *found;
        }
    }
    const auto [line, expected, found] = odd;
    return unreadable ? *unreadable : FoundGrids{line, {}, Refusal::count(expected, found).fault()};
}

const FoundGrids* likeliestOf(const std::vector<FoundGrids>& readings)
{
    for (const Fit fit : {Fit::Readable, Fit::Plausible, Fit::Proper}) {
        const auto fits = [fit](const FoundGrids& each) { return each.fits(fit); };
        const auto first = std::ranges::find_if(readings, fits);
        if (first == readings.end()) {
            return fit == Fit::Readable ? readings.data() : nullptr;
        }
        if (std::none_of(first + 1, readings.end(), [&](const FoundGrids& other) {
                return !std::ranges::equal(other.boards, first->boards, {}, &Board::digits,
                                           &Board::digits) &&
                       fits(other);
            })) {
            return &*first;
        }
    }
    return nullptr;
}

} // namespace tokisuji

#include "core/formats/grids/grid_row.h"

#include "core/formats/cell_text.h"
#include "core/formats/grids/row_cells.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

using Role = GridRow::Role;

// A line of cells this near to nine is taken for a row, so that a slip is reported and not passed
// over as prose.
constexpr qsizetype shortestRow = 6;
constexpr qsizetype longestRow = 14;
/// A sheet may be padded with empty columns.
constexpr qsizetype widestSheet = 44;

bool isAllOne(const QString& cells)
{
    return !cells.isEmpty() && cells.count(cells[0]) == cells.size();
}

bool isColumnLabels(const QString& line)
{
    const QString digits = QString(line).removeIf([](QChar each) { return !each.isDigit(); });
    return (digits == u"123456789" || digits == u"012345678" || digits == u"0123456789") &&
           !line.contains(u'.');
}

bool isDateOrNumber(const QString& line)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"(^\W*(?:(?:19|20)\d\d[-./]?[01]?\d[-./]?[0-3]?\d|[0-3]?\d[-./][0-3]?\d[-./](?:19|20)?\d\d)"
        R"()(?:[ T,]+\d\d?:\d\d(?::\d\d)?)?\W*$|^\s*(?:\pL\d+|\d{1,4}[.,:]\d{1,3}(?::\d+|(?:/\d\d?\.\d)+)?)[\s,;]*$)"));
    return pattern.match(line).hasMatch();
}

/// For a line cut at delimiters, where a cell may hold several characters or none.
std::optional<Role> roleOfPieces(const QStringList& pieces)
{
    const auto isSingle = [](const QString& piece) {
        return piece.isEmpty() || (piece.size() == 1 && isCellChar(piece[0]));
    };
    const auto cells = std::ranges::count_if(pieces, [&](const QString& piece) {
        return isSingle(piece) || isDigitGroup(piece) || piece.toUInt() > 0;
    });
    constexpr qsizetype mostOthers = 3; // Labels and notes.
    if (cells < gridSide - 2 || pieces.size() > widestSheet || pieces.size() - cells > mostOthers) {
        return std::nullopt;
    }
    if (pieces.count(QString()) == pieces.size() || pieces.count(u"_") == pieces.size()) {
        return Role::Filler;
    }
    const bool sparse =
        pieces.count(QString()) >= pieces.size() - 2 && !std::ranges::all_of(pieces, isSingle);
    return cells == pieces.size() && !sparse ? Role::Certain : Role::Doubtful;
}

std::optional<Role> roleOfCharacters(const QString& line)
{
    const QString cells = withoutSeparators(line);
    if (cells.size() > longestRow) {
        // Two grids side by side.
        const QStringList words = cutInto(Cut::Words, line);
        const bool pair = cells.size() == qsizetype{2} * gridSide && isMostlyCells(cells) &&
                          words.size() % 2 == 0 && words.front().size() == words.back().size();
        return pair ? std::optional(Role::Certain) : std::nullopt;
    }
    if (cells.size() == gridSide && isAllOne(cells) && !QStringView(u".0Xx").contains(cells[0]) &&
        !cells[0].isDigit()) {
        return Role::Filler;
    }
    if (cells.size() >= gridSide - 1 && cells.size() <= gridSide + 1 && ownBlankOf(cells, 2)) {
        return Role::Certain;
    }
    if (!isMostlyCells(QString(cells).remove(u'+').remove(u'#')) ||
        (cells.isEmpty() && !line.contains(u'|'))) {
        return std::nullopt;
    }
    // A few digits alone may be a page number, or a row whose blanks are spaces.
    const bool hasBlanks = std::ranges::any_of(cells, isBlankChar);
    return cells.size() >= (hasBlanks ? shortestRow : gridSide - 1) ? Role::Certain
                                                                    : Role::Doubtful;
}

std::optional<Role> roleOf(const QString& line)
{
    const std::optional<Role> byCharacters = roleOfCharacters(line);
    if (byCharacters == Role::Filler) {
        return byCharacters;
    }
    for (const Cut cut : {Cut::Fields, Cut::Bars, Cut::Words}) {
        if (const std::optional<Role> role = roleOfPieces(cutInto(cut, line))) {
            return role;
        }
    }
    return byCharacters;
}

} // namespace

std::optional<GridRow> GridRow::in(const QString& line)
{
    GridRow row{line, withoutWordsAround(line)};
    std::optional<Role> role = roleOf(row.text);
    if (role != Role::Certain && row.bare != row.text) {
        // With words around it, a line is a row only if it has about the length of one.
        const QString cells = withoutSeparators(row.bare);
        const std::optional<Role> bare = roleOf(row.bare);
        if (bare && (cells.size() >= gridSide - 1 || !cutInto(Cut::Thirds, row.bare).isEmpty())) {
            const bool blanks = std::ranges::count_if(cells, isBlankChar) > 2;
            role = blanks && cells.size() <= gridSide + 1 ? bare : Role::Doubtful;
        }
    }
    if (!role) {
        return std::nullopt;
    }
    row.role = *role;
    if (isColumnLabels(row.text)) {
        row.role = Role::ColumnLabels;
    } else if (isDateOrNumber(row.bare)) {
        row.role = Role::Doubtful;
    }
    return row;
}

bool isBorder(const QString& line)
{
    const QString marks = withoutSeparators(line);
    if (marks.isEmpty()) {
        return std::ranges::any_of(line, [](QChar each) { return each >= u'─' && each <= u'╿'; });
    }
    // Nine blanks with borders between their boxes, or underlined cells.
    if ((marks.count(u'.') == gridSide && marks.size() < longestRow) ||
        cutInto(Cut::Bars, line) == QStringList(gridSide, "_")) {
        return false;
    }
    const bool dots =
        marks[0] == u'.' && (marks.size() <= gridSide + 1 || marks.size() > widestSheet);
    if (isAllOne(marks) &&
        (marks.size() == gridSide || dots || (marks.size() == 1 && isBlankChar(marks[0])))) {
        return false;
    }
    return std::ranges::all_of(
        marks, [](QChar each) { return QStringView(u"-+=*._~#^\\ー−‐–—―").contains(each); });
}

} // namespace tokisuji

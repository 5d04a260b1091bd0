#include "core/formats/grids/row.h"

#include "core/formats/nine.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

/// A sheet may hold a few grids side by side, and be padded with empty columns.
constexpr int widestSheet = 44;

bool isAllOne(const QString& cells)
{
    return !cells.isEmpty() && cells.count(cells[0]) == cells.size();
}

bool isBorder(const QString& marks, QStringView line, int side)
{
    if (marks.isEmpty()) {
        return std::ranges::any_of(
            line, [](QChar each) { return each == u'=' || (each >= u'─' && each <= u'╿'); });
    }
    // Blanks with borders between their boxes, a row or a line of them, or underlined cells.
    const bool dots = marks[0] == u'.' && (marks.size() <= side + 1 || marks.size() > widestSheet);
    const bool blanks = (marks.count(u'.') == side && marks.size() <= side + 4) ||
                        (isAllOne(marks) && (marks.size() == side || dots ||
                                             (marks.size() == 1 && isBlankChar(marks[0])) ||
                                             (marks[0] == u'_' && line.count(u'|') == side + 1)));
    return !blanks && std::ranges::all_of(marks, [](QChar each) {
        return Symbols(u"-+*._~#^\\ー−‐–—―").contains(each);
    });
}

bool holdsDateOrTime(QStringView text)
{
    static const QRegularExpression date(QStringLiteral(
        R"((?<![\d.])(?:(?:19|20)\d\d(?:[-./][01]?\d(?:[-./][0-3]?\d)?|[01]\d[0-3]\d(?:[0-5]\d){0,3}))"
        R"(|[0-3]?\d[-./][0-3]?\d[-./](?:19|20)?\d\d|[0-2]?\d:[0-5]\d(?::\d\d(?:\.\d+)?)?)(?![\d.]))"
        R"(|^\d{1,4}[.,]\d\d?(?:/\d\d?\.\d)+$)"));
    return text.size() >= 4 &&
           date.match(QString::fromRawData(text.data(), text.size())).hasMatch();
}

/// For a line cut at separators, where a cell may hold several characters or none.
RowRole roleOfPieces(const Cells& pieces, int side)
{
    const std::ptrdiff_t size = std::ssize(pieces);
    if (size < side - 2 || size > widestSheet) {
        return RowRole::None;
    }
    const auto isSingle = [](QStringView piece) {
        return piece.isEmpty() || (piece.size() == 1 && isCellChar(piece[0]));
    };
    const auto cells = std::ranges::count_if(pieces, [&](QStringView piece) {
        return isSingle(piece) || isDigitGroup(piece) ||
               (piece.size() < side && piece.toUInt() > 0);
    });
    const auto empty = std::ranges::count_if(pieces, &QStringView::isEmpty);
    constexpr qsizetype mostOthers = 3; // Labels and notes.
    if (cells < side - 2 || size - cells > mostOthers) {
        return RowRole::None;
    }
    if (empty == size || (pieces[0] == u"_" && std::ranges::count(pieces, pieces[0]) == size)) {
        return RowRole::Filler;
    }
    const bool sparse = empty >= size - 2 && !std::ranges::all_of(pieces, isSingle);
    return cells == size && !sparse ? RowRole::Certain : RowRole::Doubtful;
}

/// A row of a larger grid, with letters among its digits.
bool isLetteredRow(const QString& cells)
{
    return std::ranges::count(otherSides, cells.size()) > 0 && cells.size() > gridSide &&
           std::max({cells.count(u'.'), cells.count(u'0'), cells.count(u'_')}) > cells.size() / 4 &&
           std::ranges::all_of(cells, [](QChar each) {
               return isCellChar(each) || (each >= u'A' && each <= u'P') ||
                      (each >= u'a' && each <= u'g');
           });
}

/// A line of cells near to the side is taken for a row, so that a slip is reported and not passed
/// over as prose.
RowRole roleOfCharacters(const QString& cells, Tokens tokens, int side)
{
    if (isLetteredRow(cells) && !isMostlyCells(cells)) {
        return RowRole::Doubtful;
    }
    if (cells.size() > side + side / 2 + 1) {
        const Cells words = cells.size() == 2L * side && isMostlyCells(cells)
                                ? cutInto(Cut::Words, tokens, side)
                                : Cells();
        const bool pair =
            !words.empty() && words.size() % 2 == 0 && words.front().size() == words.back().size();
        return pair ? RowRole::Certain : RowRole::None;
    }
    if (cells.size() == side && isAllOne(cells) && !Symbols(u".Xx").contains(cells[0]) &&
        !cells[0].isDigit()) {
        return RowRole::Filler;
    }
    if (std::abs(cells.size() - side) <= 1 && ownBlankOf(cells, 2)) {
        return RowRole::Certain;
    }
    // A few digits alone may be a page number, or a row whose blanks are spaces.
    const int fewest = std::ranges::any_of(cells, isBlankChar) ? side * 2 / 3 : side - 1;
    if (!isMostlyCells(cells, cells.count(u'+') + cells.count(u'#'))) {
        return RowRole::None;
    }
    return cells.size() >= fewest ? RowRole::Certain : RowRole::Doubtful;
}

RowRole roleOf(Tokens tokens, const QString& characters, bool dated, int side)
{
    const RowRole byCharacters = roleOfCharacters(characters, tokens, side);
    // A row may lack two of its cells, and empty ones need only what parts them.
    if (byCharacters != RowRole::Filler && std::ssize(tokens) >= side - 3) {
        for (const Cut cut : {Cut::Fields, Cut::Bars, Cut::Words}) {
            const RowRole role = roleOfPieces(cutInto(cut, tokens, side), side);
            if (role != RowRole::None && (!dated || role == RowRole::Certain)) {
                return role;
            }
        }
    }
    return dated ? RowRole::Date : byCharacters;
}

bool isColumnLabels(const QString& characters)
{
    QChar next = u'1';
    for (const QChar each : characters) {
        if (each.isDigit() && each != next && (each != u'0' || next != u'1')) {
            return false;
        }
        next = isDigitChar(each) ? QChar(each.unicode() + 1) : next;
    }
    return next > (characters.contains(u'0') ? u'8' : u'9') && !characters.contains(u'.') &&
           characters.count(u'0') <= 1;
}

} // namespace

Row::Row(TypedLine& source, int side)
    : line(source.number), text(source.plain()), characters(source.characters()), side_(side)
{
    if (isBorder(characters, text, side)) {
        role = RowRole::Border;
        return;
    }
    const Tokens all = source.tokens();
    const Tokens bare = withoutWordsAround(all);
    const bool dated = holdsDateOrTime(spanOf(bare));
    hasNote = bare.size() < all.size();
    role = roleOf(all, characters, dated, side);
    if (hasNote) {
        characters = charactersOf(bare);
        // With words around it, a line is a row only if it has about the length of one.
        const RowRole bareRole =
            role == RowRole::Certain ? RowRole::None : roleOf(bare, characters, dated, side);
        if (bareRole != RowRole::None &&
            (characters.size() >= side - 1 || !cutInto(Cut::Boxes, bare, side).empty())) {
            const bool blanks = std::ranges::count_if(characters, isBlankChar) > 2;
            role =
                dated || (blanks && characters.size() <= side + 1) ? bareRole : RowRole::Doubtful;
        }
    } else if (characters.isEmpty() && role == RowRole::Doubtful && !text.contains(u'|')) {
        role = RowRole::Border;
    }
    if (role > RowRole::Date && isColumnLabels(source.characters())) {
        role = RowRole::ColumnLabels;
    }
    if (role >= RowRole::Date) {
        tokens.assign(all.begin(), all.end());
    }
}

const Cells& Row::cut(std::size_t index) const
{
    cuts_.resize(2 * allCuts.size());
    std::optional<Cells>& cells = cuts_[hasNote ? index : index % allCuts.size()];
    if (!cells) {
        const Cut way = allCuts[index % allCuts.size()];
        cells = cutInto(way, index < allCuts.size() ? Tokens(tokens) : withoutWordsAround(tokens),
                        side_);
        if (way == Cut::Characters && cells->size() > widestSheet) {
            cells->clear();
        }
    }
    return *cells;
}

} // namespace tokisuji

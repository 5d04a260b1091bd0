#include "core/formats/grids/other_rows.h"

#include "core/formats/other_sizes.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// Most lines are puzzles or prose, and are told from a row before they are cut up.
bool mayBeShortRow(QStringView line)
{
    constexpr qsizetype longestRow = 256;
    int run = 0;
    return line.size() <= longestRow && std::ranges::all_of(line, [&](QChar each) {
               run = each == u'.' || (each >= u'0' && each <= u'9') ? run + 1 : 0;
               return run <= largestSide;
           });
}

bool hasSymbols(TypedLine& line)
{
    return std::ranges::any_of(line.plain(), [](QChar each) { return each.isLetterOrNumber(); });
}

/// Empty unless the line is a row of cells. In a long one, one may be a slip.
Cells rowIn(TypedLine& line, Cut cut)
{
    if (cut == Cut::Characters ? line.characters().size() > largestSide
                               : line.tokens().size() < smallestSide - 1) {
        return {};
    }
    Cells cells = cutInto(cut, line.tokens(), smallestSide);
    int slips = std::ssize(cells) > classicSide ? 1 : 0;
    if (!std::ranges::all_of(
            cells, [&](QStringView cell) { return isCellOfAnySize(cell) || --slips >= 0; })) {
        cells.clear();
    }
    return cells;
}

/// `----` is a row of blanks only where other rows have that blank too.
bool isBlankRow(const Cells& row, std::deque<TypedLine>& lines, Cut cut)
{
    const auto end = lines.begin() + std::min(2 * std::ssize(row), std::ssize(lines));
    return std::ranges::count(row, row[0]) == std::ssize(row) &&
           std::any_of(lines.begin(), end, [&](TypedLine& other) {
               return hasSymbols(other) && std::ranges::count(rowIn(other, cut), row[0]) > 0;
           });
}

struct RowBlock {
    Cells cells;
    /// The lines up to its last row.
    std::ptrdiff_t lines = 0;
    /// How many more rows follow with no gap, up to as many again.
    std::size_t following = 0;
};

RowBlock blockAt(std::deque<TypedLine>& lines, Cut cut, std::size_t side)
{
    RowBlock block;
    for (int i = 0; block.following < side && i < std::ssize(lines); ++i) {
        TypedLine& line = lines[i];
        const Cells row = rowIn(line, cut);
        const bool isWhole = block.cells.size() == side * side;
        if (row.size() == side && (hasSymbols(line) || isBlankRow(row, lines, cut))) {
            if (isWhole) {
                ++block.following;
            } else {
                block.cells.insert(block.cells.end(), row.begin(), row.end());
                block.lines = i + 1;
            }
        } else if (i == 0 || hasSymbols(line) || (isWhole && line.plain().trimmed().isEmpty())) {
            break;
        }
    }
    return block;
}

} // namespace

std::optional<Record> takeRowsOfOtherSize(std::deque<TypedLine>& lines, bool afterRow)
{
    TypedLine& top = lines.front();
    if (!mayBeShortRow(top.whole)) {
        return std::nullopt;
    }
    const auto take = [&](Record record, std::ptrdiff_t count) {
        record.line = top.number;
        lines.erase(lines.begin(), lines.begin() + count);
        return record;
    };
    for (const Cut cut : {Cut::Fields, Cut::Bars, Cut::Words, Cut::Characters}) {
        const Cells row = rowIn(top, cut);
        const std::size_t side = row.size();
        if (side < smallestSide || side == classicSide) {
            continue;
        }
        // A small grid may be all on one line.
        if (const auto whole = cut != Cut::Characters && !afterRow
                                   ? otherSizeIn(row, {.mustBeProper = true})
                                   : std::nullopt) {
            return take(*whole, 1);
        }
        const RowBlock block = side <= std::min<std::size_t>(largestSide, lines.size())
                                   ? blockAt(lines, cut, side)
                                   : RowBlock();
        if (block.cells.size() != side * side || block.following % side != 0) {
            continue;
        }
        const qsizetype boxes = top.plain().trimmed().split(u'|', Qt::SkipEmptyParts).size();
        if (const auto record = otherSizeIn(
                block.cells, {afterRow || block.following > 0, cut == Cut::Bars ? 0 : boxes})) {
            return take(*record, block.lines);
        }
    }
    return std::nullopt;
}

} // namespace tokisuji

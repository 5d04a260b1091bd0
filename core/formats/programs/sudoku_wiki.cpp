#include "core/formats/programs/sudoku_wiki.h"

#include "core/formats/cell_text.h"
#include "core/formats/design_text.h"
#include "core/formats/nine.h"
#include "core/formats/programs/cages.h"

#include <QRegularExpression>

namespace tokisuji {
namespace {

constexpr int oldWikiBase = 32;
constexpr int wikiBase = 36;

/// One for each cell, of `width` characters.
std::vector<int> wikiNumbers(QStringView data, qsizetype width, int base)
{
    requireOf("bd", data.size() == width * gridCells);
    std::vector<int> numbers;
    for (qsizetype at = 0; at < data.size(); at += width) {
        bool valid = false;
        const int number = data.sliced(at, width).toInt(&valid, base);
        numbers.push_back(valid && number >= 0 ? number : throw Refusal::damaged("bd"));
    }
    return numbers;
}

/// Such a digit is the clue over again, and no progress.
bool restatesItsCage(Cell cell, int value, const Rules& rules)
{
    return std::ranges::any_of(rules.clues(), [&](const Clue& cage) {
        return cage.cells == std::vector{cell} && cage.value == value;
    });
}

/// In base 32 a number is a mask of digits above a flag for a given. In base 36 it is a given, 9
/// more than a placed digit, or 18 more than a mask.
Record readWikiCells(const std::vector<int>& numbers, int base, const Rules& rules)
{
    const bool old = base == oldWikiBase;
    Board board(rules);
    board.complete = true;
    for (const Cell cell : rules.cells()) {
        const int number = numbers[rules.numberOf(cell)];
        const int mask = old ? number / 2 : std::max(number - 2 * gridSide, 0);
        const bool given = old ? number % 2 == 1 : number <= gridSide;
        const DigitSet marks = board.marks[cell] = digitsInMask(mask);
        requireOf("bd", mask < 1 << gridSide && (!old || !given || marks.isSingle()));
        const int value = given ? number : number - gridSide;
        if (given || (mask == 0 && !restatesItsCage(cell, value, rules))) {
            board.write(cell, mask > 0 ? marks.first() : digitOrBlank(value), given);
        }
    }
    if (old) {
        board.write(board.loneDigits());
    }
    return board.record();
}

/// Removes the lowest field from each number, and returns those.
std::vector<int> takeField(std::vector<int>& numbers, int bits)
{
    std::vector<int> fields;
    for (int& number : numbers) {
        fields.push_back(number % (1 << bits));
        number >>= bits;
    }
    return fields;
}

/// A cage is cells of one colour that touch at their sides.
Clues wikiCages(const std::vector<int>& colours, const std::vector<int>& sums)
{
    Parts parts(gridSide);
    for (int cell = 0; cell < gridCells; ++cell) {
        if (cell % gridSide > 0 && colours[cell - 1] == colours[cell]) {
            parts.join(cell - 1, cell);
        }
        if (cell >= gridSide && colours[cell - gridSide] == colours[cell]) {
            parts.join(cell - gridSide, cell);
        }
    }
    return cagesOf(parts.regions(), sums, gridSide);
}

constexpr int colourBits = 3;

/// A letter for the kind, `9B`, and the cells. Above the low ten bits, a killer's have a sum and a
/// colour, and then a jigsaw's a region.
Record readWikiVersionB(QChar kind, QStringView data)
{
    constexpr int cellBits = 10;
    constexpr int sumBits = 6;
    const bool killer = kind == u'L' || kind == u'M';
    const bool jigsaw = kind == u'J' || kind == u'M';
    std::vector<int> numbers = wikiNumbers(data, 2 + (killer ? 2 : 0) + (jigsaw ? 1 : 0), wikiBase);
    const std::vector<int> cells = killer || jigsaw ? takeField(numbers, cellBits) : numbers;
    Design design = Design::plain(gridSide);
    if (killer) {
        const std::vector<int> sums = takeField(numbers, sumBits);
        design.rules = {wikiCages(takeField(numbers, colourBits), sums)};
    } else if (kind == u'X') {
        design.rules = {Diagonals{}};
    } else if (kind == u'W') {
        design.rules = {ExtraRegions::windows({boxSide, boxSide})};
    }
    if (jigsaw) {
        design.regions = regionsLabelled(numbers, gridSide);
    }
    return readWikiCells(cells, wikiBase, rulesOf(design));
}

/// Throws for a jigsaw that only has the number of one of the site's layouts.
Design designInWikiAddress(const QString& address)
{
    static const QRegularExpression page(
        QStringLiteral(R"((?i)/(?:(\w*(?:sudoku|killer)x)|(windoku)|(\w*jigsaw))\.(?:htm|asp))"));
    static const QRegularExpression map(QStringLiteral(R"([?&]jigmap=([1-9]{81})\b)"));
    const QRegularExpressionMatch match = page.match(address);
    Design design = Design::plain(gridSide);
    if (const QString regions = map.match(address).captured(1); !regions.isEmpty()) {
        design.regions = regionsLabelled(wikiNumbers(regions, 1, wikiBase), gridSide);
    } else if (match.hasCaptured(1)) {
        design.rules = {Diagonals{}};
    } else if (match.hasCaptured(2)) {
        design.rules = {ExtraRegions::windows({boxSide, boxSide})};
    } else if (match.hasCaptured(3)) {
        throw Refusal::variant("SudokuWiki " + match.captured(3));
    }
    return design;
}

/// Its colours and its two-digit sums; or else both of those packed, and its cells.
Record readOldWikiKiller(const QString& first, const QString& second, Design design)
{
    constexpr int decimal = 10;
    if (first.size() < gridCells + gridCells / 2) {
        design.rules.emplace_back(
            wikiCages(wikiNumbers(first, 1, decimal), wikiNumbers(second, 2, decimal)));
        return {0, PuzzleState(Grid(rulesOf(design)))};
    }
    std::vector<int> sums = wikiNumbers(first, 2, oldWikiBase);
    const std::vector<int> colours = takeField(sums, colourBits);
    design.rules.emplace_back(wikiCages(colours, sums));
    return readWikiCells(wikiNumbers(second, 2, oldWikiBase), oldWikiBase, rulesOf(design));
}

} // namespace

Record readWiki(const QString& data, const QString& address)
{
    static const QRegularExpression header(QStringLiteral(R"(^[A-WYZ]\d+[A-Z]|^X\d+[A-WYZ])"));
    const QString kind = header.match(data).captured();
    const QString first = data.section(u',', 0, 0);
    const bool pairs = first.size() == qsizetype{2} * gridCells;
    if (kind.mid(1) == u"9B" && QStringView(u"SXWJLM").contains(kind[0])) {
        return readWikiVersionB(kind[0], QStringView(first).sliced(kind.size()));
    }
    if (!kind.isEmpty() && !pairs) {
        throw Refusal::variant("SudokuWiki " + kind.left(gridSide));
    }
    const Design design = designInWikiAddress(address);
    if (first != data) {
        return readOldWikiKiller(first, data.section(u',', 1), design);
    }
    const Rules rules = rulesOf(design);
    if (pairs) {
        return readWikiCells(wikiNumbers(data, 2, oldWikiBase), oldWikiBase, rules);
    }
    requireOf("bd", isMostlyCells(data));
    return rules.isClassic() ? readRun(data) : Record{0, positionIn(data, rules)};
}

} // namespace tokisuji

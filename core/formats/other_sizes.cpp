#include "core/formats/other_sizes.h"

#include "core/formats/design_text.h"
#include "core/formats/nine.h"
#include "core/formats/searches.h"

#include <algorithm>
#include <cmath>

namespace tokisuji {
namespace {

constexpr int letterA = 10;
constexpr int letterP = letterA + largestSide - 1;

/// What a cell says, before it is known where the alphabet starts.
struct CellSymbol {
    enum class Kind : std::uint8_t { Empty, Blank, Number, Letter, Stray };

    bool hasValue() const { return kind == Kind::Number || kind == Kind::Letter; }

    Kind kind{};
    /// A is 10.
    int value = -1;
};

CellSymbol symbolIn(QStringView cell)
{
    using enum CellSymbol::Kind;
    if (cell.isEmpty()) {
        return {Empty};
    }
    const auto isDecimal = [](QChar each) { return each == u'0' || isDigitChar(each); };
    if (cell.size() <= 2 && isDecimal(cell.front()) && isDecimal(cell.back())) {
        return {Number,
                (cell.size() == 2 ? 10 * cell.front().digitValue() : 0) + cell.back().digitValue()};
    }
    if (cell.size() == 1 && isBlankChar(cell[0])) {
        return {Blank};
    }
    const int value = letterA + cell[0].toUpper().unicode() - u'A';
    return cell.size() == 1 && value >= letterA && value <= letterP ? CellSymbol{Letter, value}
                                                                    : CellSymbol{Stray};
}

struct Alphabet {
    /// The value of the symbol for 1.
    int first = 1;
    bool isAmbiguous = false;
};

/// Above nine there are three: from 1, from 0, and from A.
Alphabet alphabetOf(const std::vector<CellSymbol>& symbols, int side)
{
    using enum CellSymbol::Kind;
    if (side < classicSide) {
        return {};
    }
    const auto count = [&](int value) {
        return std::ranges::count(symbols, value, &CellSymbol::value);
    };
    if (std::ranges::none_of(symbols, [](const CellSymbol& each) {
            return each.kind == Number && each.value > 0;
        })) {
        return {letterA, std::ranges::max(symbols, {}, &CellSymbol::value).value <= side};
    }
    // Zero is a digit where something else is the blank, or where the grid is full.
    const bool otherBlanks = std::ranges::any_of(
        symbols, [](const CellSymbol& each) { return each.kind == Blank || each.kind == Empty; });
    if (count(0) == 0 || count(0) > side) {
        return {};
    }
    if (otherBlanks) {
        return {0, count(side) > 0};
    }
    return {count(0) == side && count(side) == 0 ? 0 : 1};
}

Rules rulesOfPlainGrid(int side, qsizetype boxesAcross)
{
    const auto height = static_cast<int>(boxesAcross);
    return height > 1 && height < side && side % height == 0
               ? rulesOf({side, boxesOf({height, side / height})})
               : plainRules(side);
}

/// None unless there are as many cells as a grid of another size has.
std::optional<int> sideWithCells(qsizetype count)
{
    const auto side = static_cast<int>(std::lround(std::sqrt(count)));
    return qsizetype{side} * side == count && side != classicSide && side >= smallestSide &&
                   side <= largestSide
               ? std::optional(side)
               : std::nullopt;
}

/// With many blanks that no number has, a grid may have a slip or two. Without them, a large one
/// must repeat no digit, and a small one must have one solution.
bool looksLikeAPuzzle(const Grid& grid, bool hasPlainBlanks, bool mustBeProper)
{
    constexpr int givensForEachSlip = 8;
    const int side = grid.rules().side();
    const int givens = grid.filledCells().size();
    const int slips = hasPlainBlanks && !mustBeProper ? 3 + givens / givensForEachSlip : 0;
    if (givens < side - 1 || grid.clashes().size() > slips) {
        return false;
    }
    const bool needsProof = mustBeProper || (side < classicSide && !hasPlainBlanks);
    return !needsProof || onlySolutionOf(grid).has_value();
}

} // namespace

std::optional<Record> otherSizeIn(const Cells& cells, const OtherSizeClues& clues)
{
    const std::optional<int> side = sideWithCells(std::ssize(cells));
    if (!side) {
        return std::nullopt;
    }
    std::vector<CellSymbol> symbols(cells.size());
    std::ranges::transform(cells, symbols.begin(), symbolIn);
    if (std::ranges::count(symbols, CellSymbol::Kind::Stray, &CellSymbol::kind) > 1 ||
        (*side > classicSide &&
         std::ranges::max(symbols, {}, &CellSymbol::value).value <= classicSide)) {
        return std::nullopt;
    }
    const Alphabet alphabet = alphabetOf(symbols, *side);
    const Rules rules = rulesOfPlainGrid(*side, clues.boxesAcross);
    Grid grid(rules);
    std::vector<int> strays;
    for (int number = 0; const CellSymbol& symbol : symbols) {
        const int index = symbol.value - alphabet.first;
        if (symbol.hasValue() && index >= 0 && index < *side) {
            grid.set(rules.cellNumbered(number), Digit::fromIndex(index));
        } else if (symbol.kind == CellSymbol::Kind::Stray ||
                   (symbol.value > 0 && !alphabet.isAmbiguous)) {
            strays.push_back(number);
        }
        ++number;
    }
    const bool hasPlainBlanks = std::ranges::count(symbols, CellSymbol::Kind::Blank,
                                                   &CellSymbol::kind) > rules.cellCount() / 4;
    if (strays.size() > (hasPlainBlanks && *side > classicSide ? 1U : 0U) ||
        !looksLikeAPuzzle(grid, hasPlainBlanks, clues.mustBeProper)) {
        return std::nullopt;
    }
    if (!strays.empty()) {
        return Record{0, strayCell(strays[0] + 1, cells[strays[0]])};
    }
    if (alphabet.isAmbiguous) {
        return Record{0, Fault{Formats::tr("It is not clear which symbols are the digits of this "
                                           "%1×%1 grid. Write 1 to 9 and then A for 10, with a "
                                           "full stop for each blank.")
                                   .arg(*side)}};
    }
    if (!rules.box()) {
        return Record{0, Fault{Formats::tr("A %1×%1 grid has no boxes, and its cells alone do not "
                                           "say where its regions are.")
                                   .arg(*side)}};
    }
    return Record{0, PuzzleState(grid)};
}

std::optional<Record> otherSizeIn(QStringView cells, const OtherSizeClues& clues)
{
    if (!sideWithCells(cells.size())) {
        return std::nullopt;
    }
    Cells each;
    each.reserve(cells.size());
    for (const QChar& cell : cells) {
        each.emplace_back(&cell, 1);
    }
    return otherSizeIn(each, clues);
}

bool isCellOfAnySize(QStringView cell)
{
    return symbolIn(cell).kind != CellSymbol::Kind::Stray;
}

Refusal unreadableSquare(qint64 side)
{
    return side > largestSide
               ? Refusal::size(side)
               : Refusal(Formats::tr("These cells would fill a %1×%1 grid, but do not look like a "
                                     "puzzle of that size. Check the digits, and write a full stop "
                                     "for each blank.")
                             .arg(side));
}

Record readTable(const Cells& cells)
{
    if (cells.size() != gridCells) {
        const std::optional<Record> other = otherSizeIn(cells);
        return other ? *other : Record{0, Refusal::count(gridCells, std::ssize(cells)).fault()};
    }
    Board board;
    const std::optional<int> bad = fillIn(board, cells);
    return bad ? Record{0, strayCell(*bad + 1, cells[*bad])} : board.record();
}

} // namespace tokisuji

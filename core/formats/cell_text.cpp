#include "core/formats/cell_text.h"

#include "core/formats/encoding.h"
#include "core/formats/nine.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// So many of one symbol are no slip.
constexpr qsizetype fewestOwnBlanks = 12;

bool isBlankCell(QStringView cell)
{
    return cell.isEmpty() || (cell.size() == 1 && isBlankChar(cell[0]));
}

/// `A` is 10. Anything else is 0, or beyond every side.
int valueOfSymbol(QChar symbol)
{
    constexpr int valueOfA = 10;
    if (isDigitChar(symbol)) {
        return symbol.unicode() - u'0';
    }
    return symbol >= u'A' ? valueOfA + symbol.toUpper().unicode() - u'A' : 0;
}

bool isDigitCell(QStringView cell)
{
    return cell.size() == 1 && isDigitChar(cell[0]);
}

} // namespace

std::optional<Digit> digitOrBlank(int value, int side)
{
    return value >= 1 && value <= side ? std::optional(Digit::of(value)) : std::nullopt;
}

int numberIn(QStringView text, int most, const char* field)
{
    bool valid = false;
    const int number = text.toInt(&valid);
    return valid && number >= 0 && number <= most ? number : throw Refusal::damaged(field);
}

DigitSet digitsAmong(QStringView text)
{
    DigitSet digits;
    for (const QChar character : text) {
        if (isDigitChar(character)) {
            digits.insert(digitOf(character));
        }
    }
    return digits;
}

QString textOf(DigitSet digits)
{
    QString text;
    for (const Digit digit : digits) {
        text += QChar(u'0' + digit.value());
    }
    return text;
}

std::optional<QChar> ownBlankOf(QStringView cells, qsizetype least)
{
    const auto* first = std::ranges::find_if_not(cells, isDigitChar);
    if (first == cells.end() || isBlankChar(*first) || first->isDigit()) {
        return std::nullopt;
    }
    const qsizetype blanks = std::ranges::count(cells, *first);
    const bool alone = blanks + std::ranges::count_if(cells, isDigitChar) == cells.size();
    return alone && blanks >= least ? std::optional(*first) : std::nullopt;
}

bool isMostlyCells(QStringView text, qsizetype signs)
{
    qsizetype allowed = signs + (text.size() - signs + 1) / gridSide;
    return std::ranges::all_of(text,
                               [&](QChar each) { return isCellChar(each) || --allowed >= 0; });
}

bool isSlotted(QStringView text)
{
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (isDigitChar(text[i]) ? digitOf(text[i]).index() != i % gridSide
                                 : !isBlankChar(text[i])) {
            return false;
        }
    }
    return text.size() % gridSide == 0;
}

Fault strayCell(int number, QStringView text)
{
    constexpr qsizetype longest = 20;
    const QString shown = excerpt(text.left(longest));
    return {Formats::tr("Cell %1 is “%2”, which is neither a digit nor a blank.")
                .arg(QString::number(number),
                     shown.isEmpty() ? QString(QChar::ReplacementCharacter) : shown)};
}

Reading readCells(QStringView cells, const Rules& rules)
{
    const bool isNine = rules.side() == classicSide;
    const bool hasOwnBlank = isNine && ownBlankOf(cells, fewestOwnBlanks);
    Grid grid(rules);
    for (int number = 0; number < cells.size() && (isNine || cells.size() == rules.cellCount());
         ++number) {
        const QChar symbol = cells[number];
        const int value = valueOfSymbol(symbol);
        if (value == 0 || value > rules.side()) {
            if (!hasOwnBlank && !isBlankChar(symbol)) {
                return strayCell(number + 1, cells.sliced(number, 1));
            }
        } else if (number < rules.cellCount()) {
            grid.setValue(rules.cellNumbered(number), value);
        }
    }
    return cells.size() == rules.cellCount()
               ? Reading(PuzzleState(grid))
               : Refusal::count(rules.cellCount(), cells.size()).fault();
}

Grid gridIn(QStringView cells, const Rules& rules)
{
    const Reading reading = readCells(cells, rules);
    const auto* fault = std::get_if<Fault>(&reading);
    return fault != nullptr ? throw Refusal(fault->cause) : std::get<PuzzleState>(reading).givens;
}

PuzzleState positionIn(QStringView cells, const Rules& rules)
{
    PuzzleState state(gridIn(cells.toString().remove(u'+'), rules));
    int cell = 0;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (cells[i] != u'+') {
            ++cell;
        } else if (i + 1 < cells.size() && cells[i + 1] != u'+' &&
                   state.digits.at(rules.cellNumbered(cell))) {
            state.givens.set(rules.cellNumbered(cell), std::nullopt);
        } else {
            throw Refusal(Formats::tr("A “+” marks a placed digit, so a digit must follow it."));
        }
    }
    return state;
}

Board sukakuIn(QStringView slotted)
{
    if (!isSlotted(slotted)) {
        throw Refusal(
            Formats::tr("These 729 cells are no sukaku, where each digit has its own slot. "
                        "If they are nine puzzles, put each on a line of its own."));
    }
    Board board;
    board.complete = true;
    for (const Cell cell : allCells) {
        board.marks[cell] =
            digitsAmong(slotted.sliced(qsizetype{Rules().numberOf(cell)} * gridSide, gridSide));
        if (board.marks[cell].empty()) {
            board.removed |= everyCandidate(allDigits, {cell});
        }
    }
    board.write(board.loneDigits(), true);
    return board;
}

Record readRun(QStringView cells)
{
    if (cells.size() == gridCandidates) {
        return sukakuIn(cells).record();
    }
    const bool marked = cells.size() > gridCells && cells.contains(u'+');
    return {0, marked ? positionIn(cells) : readCells(cells)};
}

bool isDigitGroup(QStringView cell)
{
    DigitSet digits;
    int signs = 0;
    for (const QChar& each : cell) {
        const bool letter =
            each.unicode() < 128 && each.isLetter() && (digits.empty() || &each + 1 == cell.end());
        if (isDigitChar(each) && !digits.contains(digitOf(each))) {
            digits.insert(digitOf(each));
            signs = 2;
        } else if (++signs > 4 || !(letter || Symbols(u"*#@^%&+- ").contains(each))) {
            return false;
        }
    }
    return !digits.empty() && !cell.endsWith(u'-');
}

std::optional<int> fillIn(Board& board, std::span<const QStringView> cells)
{
    // Among blanks, a cell or two with several digits is more likely a slip.
    board.complete = std::ranges::count_if(cells, [](QStringView cell) {
                         return cell.size() > 1 && digitsAmong(cell).size() > 1;
                     }) > std::ranges::count_if(cells, isBlankCell);
    // Any one symbol, or `-1`, may stand for every blank.
    const auto others = std::ranges::count_if(cells, std::not_fn(isDigitCell));
    const QStringView first = others > 0 ? *std::ranges::find_if_not(cells, isDigitCell) : u"";
    const bool ownBlank = others >= fewestOwnBlanks && (first.size() == 1 || first == u"-1") &&
                          std::ranges::count(cells, first) == others;
    for (const Cell cell : allCells) {
        const QStringView text = cells[Rules().numberOf(cell)];
        if (text.size() == 2 && (text[0] == u'u' || text[0] == u'+') && isDigitChar(text[1])) {
            board.write(cell, digitOf(text[1]));
        } else if (board.complete && text == u"0") {
            board.removed |= everyCandidate(allDigits, {cell});
        } else if (board.complete && isDigitGroup(text)) {
            board.marks[cell] = digitsAmong(text);
        } else if (isDigitCell(text)) {
            board.write(cell, digitOf(text[0]), true);
        } else if (!isBlankCell(text) && !ownBlank) {
            return Rules().numberOf(cell);
        }
    }
    board.write(board.loneDigits(), true);
    return std::nullopt;
}

} // namespace tokisuji

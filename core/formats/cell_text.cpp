#include "core/formats/cell_text.h"

#include "core/formats/encoding.h"
#include "core/formats/refusal.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

/// So many of one symbol are no slip.
constexpr qsizetype fewestOwnBlanks = 12;

QString strayCell(int number, const QString& text)
{
    constexpr qsizetype longest = 20;
    const QString shown = excerpt(text.left(longest));
    return Formats::tr("Cell %1 is “%2”, which is neither a digit nor a blank.")
        .arg(QString::number(number),
             shown.isEmpty() ? QString(QChar::ReplacementCharacter) : shown);
}

bool isBlankCell(const QString& cell)
{
    return cell.isEmpty() || (cell.size() == 1 && isBlankChar(cell[0]));
}

bool isPlacedDigit(const QString& cell)
{
    return cell.size() == 2 && QStringView(u"u+").contains(cell[0]) && isDigitChar(cell[1]);
}

bool holdsCandidates(const QStringList& cells)
{
    const auto groups = std::ranges::count_if(
        cells, [](const QString& cell) { return digitsAmong(cell).size() > 1; });
    // Among blanks, a cell or two with several digits is more likely a slip.
    return groups > std::ranges::count_if(cells, isBlankCell);
}

/// `-1`, or a symbol that stands for every blank.
QString ownBlankAmong(const QStringList& cells)
{
    QStringList others = cells;
    others.removeIf([](const QString& cell) { return cell.size() == 1 && isDigitChar(cell[0]); });
    const bool uniform =
        others.size() >= fewestOwnBlanks && others.count(others[0]) == others.size();
    return uniform && (others[0].size() == 1 || others[0] == u"-1") ? others[0] : QString();
}

} // namespace

bool isDigitChar(QChar character)
{
    return character >= u'1' && character <= u'9';
}

bool isBlankChar(QChar character)
{
    return QStringView(u".0_*-Xx□・·•○〇◯×■☐ー−‐–—―").contains(character);
}

Digit digitOf(QChar character)
{
    return Digit::of(character.digitValue());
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

bool isMostlyCells(QStringView text)
{
    const qsizetype strays = text.size() - std::ranges::count_if(text, isCellChar);
    return strays <= (text.size() + 1) / gridSide;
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

Grid gridIn(QStringView cells)
{
    const auto* stray = std::ranges::find_if_not(cells, isCellChar);
    if (stray != cells.end() && !ownBlankOf(cells, fewestOwnBlanks)) {
        throw Refusal(strayCell(static_cast<int>(stray - cells.begin()) + 1, *stray));
    }
    if (cells.size() != Cell::count) {
        throw Refusal::count(Cell::count, cells.size());
    }
    Grid grid;
    for (const Cell cell : allCells) {
        if (isDigitChar(cells[cell.index()])) {
            grid.set(cell, digitOf(cells[cell.index()]));
        }
    }
    return grid;
}

Reading readCells(QStringView cells)
{
    return recordAt(0, [&] { return Record{0, PuzzleState(gridIn(cells))}; }).reading;
}

PuzzleState positionIn(QStringView cells)
{
    PuzzleState state(gridIn(cells.toString().remove(u'+')));
    int cell = 0;
    for (qsizetype i = 0; i < cells.size(); ++i) {
        if (cells[i] != u'+') {
            ++cell;
        } else if (i + 1 < cells.size() && isDigitChar(cells[i + 1])) {
            state.givens.set(Cell::fromIndex(cell), std::nullopt);
        } else {
            throw Refusal(Formats::tr("A “+” marks a placed digit, so a digit must follow it."));
        }
    }
    return state;
}

Record readRun(QStringView cells)
{
    if (cells.size() != Candidate::count) {
        const bool marked = cells.size() > Cell::count && cells.contains(u'+');
        return {0, marked ? positionIn(cells) : PuzzleState(gridIn(cells))};
    }
    if (!isSlotted(cells)) {
        throw Refusal(
            Formats::tr("These 729 cells are no sukaku, where each digit has its own slot. "
                        "If they are nine puzzles, put each on a line of its own."));
    }
    Board board;
    board.complete = true;
    for (const Cell cell : allCells) {
        board.marks[cell] = digitsAmong(cells.sliced(qsizetype{cell.index()} * gridSide, gridSide));
        if (board.marks[cell].empty()) {
            board.removed |= everyCandidate(allDigits, {cell});
        }
    }
    board.giveLoneDigits();
    return board.record();
}

bool isDigitGroup(const QString& cell)
{
    static const QRegularExpression group(
        QStringLiteral(R"(^[*#@^%&+a-zA-Z]{0,3}(?:[-+]?[1-9][*#@^]?){1,9}[a-zA-Z]?$)"));
    return group.match(cell).hasMatch() &&
           digitsAmong(cell).size() == std::ranges::count_if(cell, isDigitChar);
}

std::variant<Board, BadCell> boardIn(const QStringList& cells)
{
    Board board;
    board.complete = holdsCandidates(cells);
    const QString ownBlank = ownBlankAmong(cells);
    for (const Cell cell : allCells) {
        const QString& text = cells[cell.index()];
        if (isPlacedDigit(text)) {
            board.place(cell, digitOf(text[1]));
        } else if (board.complete && text == u"0") {
            board.removed |= everyCandidate(allDigits, {cell});
        } else if (board.complete && isDigitGroup(text)) {
            board.marks[cell] = digitsAmong(text);
        } else if (text.size() == 1 && isDigitChar(text[0])) {
            board.give(cell, digitOf(text[0]));
        } else if (!isBlankCell(text) && text != ownBlank) {
            return BadCell{cell, {strayCell(cell.column() + 1, text)}};
        }
    }
    board.giveLoneDigits();
    return board;
}

Record readTable(const QStringList& cells)
{
    if (cells.size() != Cell::count) {
        throw Refusal::count(Cell::count, cells.size());
    }
    const auto reading = boardIn(cells);
    if (const auto* bad = std::get_if<BadCell>(&reading)) {
        throw Refusal(strayCell(bad->cell.index() + 1, cells[bad->cell.index()]));
    }
    return std::get<Board>(reading).record();
}

} // namespace tokisuji

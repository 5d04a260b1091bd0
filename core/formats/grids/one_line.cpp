#include "core/formats/grids/one_line.h"

#include "core/formats/cell_text.h"
#include "core/formats/grids/row_cells.h"
#include "core/formats/refusal.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

/// So many cells are taken for a puzzle, even a mistyped one. A date or a rating has fewer.
constexpr qsizetype shortestRun = 45;

bool isRun(QStringView word)
{
    if (word.size() < shortestRun) {
        return false;
    }
    const QString cells = word.toString().remove(u'+');
    // With no digit it is a rule, unless it has just the length of the empty grid.
    const bool rule = digitsAmong(word).empty() && !word.contains(u'0') &&
                      word.size() != Cell::count &&
                      (word[0] != u'.' || word.count(u'.') != word.size());
    return !rule &&
           (isMostlyCells(cells) || (ownBlankOf(word, gridSide) && !digitsAmong(word).empty()));
}

/// Without what clings to a run that is too long: a label, emphasis, or a mark after each row.
QString trimmedRun(QString run)
{
    static const QRegularExpression around(
        QStringLiteral(R"(^[^\P{L}xXー]*(\*\*|__|)(.{81})\1[^\P{L}xXー]*[。?!]?$)"));
    static const QRegularExpression joined(QStringLiteral(R"(^.{9}([^\d.])(?:.{9}\1){7}.{9}$)"));
    if (run.size() <= Cell::count) {
        return run;
    }
    if (const QRegularExpressionMatch match = around.match(run);
        match.hasMatch() && !ownBlankOf(run, gridSide)) {
        return match.captured(2);
    }
    const QRegularExpressionMatch match = joined.match(run);
    return match.hasMatch() && run.count(match.captured(1)) == gridSide - 1
               ? run.remove(match.captured(1))
               : run;
}

/// A row of a candidate grid can hold as many digits as a puzzle has cells.
bool isCandidateRow(const QString& line)
{
    return std::ranges::any_of(std::array{Cut::Words, Cut::Fields}, [&](Cut cut) {
        const QStringList words = cutInto(cut, line);
        const auto groups = std::ranges::count_if(words, isDigitGroup);
        const bool rowsOfAPuzzle =
            std::ranges::all_of(words,
                                [](const QString& word) { return word.size() == gridSide; }) &&
            words.count(textOf(allDigits)) < words.size();
        return !rowsOfAPuzzle && groups >= gridSide - 2 && words.size() <= gridSide + 2;
    });
}

/// Nine words of nine cells, beside which there may be a number or a rating. Else empty.
QString nineRowsAmong(QStringList words)
{
    constexpr qsizetype longestNumber = 6;
    for (const bool front : {true, false}) {
        if (words.size() > gridSide &&
            (front ? words.front() : words.back()).size() <= longestNumber) {
            front ? words.removeFirst() : words.removeLast();
        }
    }
    const bool rows =
        words.size() == gridSide &&
        std::ranges::all_of(words, [](const QString& word) { return word.size() == gridSide; });
    return rows ? words.join(QString()) : QString();
}

} // namespace

std::vector<Record> puzzlesAmongWords(const QString& line)
{
    static const QRegularExpression word(QStringLiteral(
        R"([^\s,;:|"'`=#<>/&()\[\]{}「」『』“”‘’、]++|(?<!\S)#(?!N/A|[A-Z/0]+[!?]).*|\s//.*)"));
    std::vector<Record> puzzles;
    std::optional<Record> full;
    for (const QRegularExpressionMatch& match : word.globalMatch(line)) {
        const QStringView run = match.capturedView();
        if (run.startsWith(u'#') || run.front().isSpace() || !isRun(run)) {
            continue;
        }
        // Among words, a full stop after cells whose blank is 0 ends the sentence.
        const bool stop =
            run.size() == Cell::count + 1 && run.indexOf(u'.') == Cell::count &&
            run.contains(u'0') &&
            std::ranges::any_of(QStringView(line).first(match.capturedStart()), [](QChar each) {
                return each.isUpper() || each.script() > QChar::Script_Latin;
            });
        Record record =
            recordAt(0, [&] { return readRun(trimmedRun(run.chopped(stop ? 1 : 0).toString())); });
        if (!std::ranges::all_of(run, isDigitChar)) {
            puzzles.push_back(std::move(record));
        } else if (!full) {
            full = std::move(record);
        }
    }
    if (puzzles.empty() && full) {
        puzzles.push_back(std::move(*full));
    }
    return puzzles;
}

std::optional<Record> separatedPuzzleIn(const QString& line)
{
    const QString bare = withoutWordsAround(line);
    const QString cells = withoutSeparators(bare);
    QStringList pieces;
    for (const Cut cut : {Cut::Fields, Cut::Bars, Cut::Words}) {
        const QStringList each = cutInto(cut, bare);
        if (each.size() == Cell::count ||
            (pieces.size() != Cell::count && each.size() > pieces.size())) {
            pieces = each;
        }
    }
    const bool table =
        pieces.size() >= shortestRun && (pieces.size() == Cell::count || !cells.isEmpty()) &&
        std::ranges::count_if(pieces, [](const QString& piece) {
            return piece.size() > 1
                       ? !isDigitGroup(piece)
                       : !piece.isEmpty() && piece[0].isLetter() && !isBlankChar(piece[0]);
        }) < gridSide;
    if (pieces.size() == qsizetype{2} * Cell::count &&
        std::ranges::all_of(pieces.last(Cell::count), [](const QString& piece) {
            return piece.size() == 1 && isDigitChar(piece[0]);
        })) {
        pieces.resize(Cell::count); // The rest is the solution.
    }
    if (table && (pieces.size() == Cell::count || cells.size() != Cell::count)) {
        return recordAt(0, [&] { return readTable(pieces); });
    }
    for (const QString& run :
         {nineRowsAmong(cutInto(Cut::Words, bare)), cells, withoutSeparators(line)}) {
        if (isRun(run) && !isCandidateRow(line)) {
            return recordAt(0, [&] { return readRun(run); });
        }
    }
    return std::nullopt;
}

std::optional<QString> fragmentIn(const QString& line)
{
    const bool shortRun =
        line.size() < Cell::count && std::ranges::all_of(line, isCellChar) && isRun(line);
    if (shortRun) {
        return line;
    }
    const QString cells = withoutSeparators(line);
    return isSukakuRow(cells) && std::ranges::any_of(cells, isBlankChar) ? std::optional(cells)
                                                                         : std::nullopt;
}

std::optional<QString> separatedFragmentIn(const QString& line)
{
    constexpr qsizetype shortest = 15;
    const QString cells = withoutSeparators(line);
    static const QRegularExpression timeOfDay(QStringLiteral(R"(\d:\d\d)"));
    return cells.size() >= shortest && isMostlyCells(cells) && !timeOfDay.match(line).hasMatch()
               ? std::optional(cells)
               : std::nullopt;
}

bool isSukakuRow(QStringView cells)
{
    if (cells.size() != Cell::count || !isSlotted(cells)) {
        return false;
    }
    for (qsizetype first = 0; first < Cell::count; first += gridSide) {
        if (digitsAmong(cells.sliced(first, gridSide)).empty()) {
            return false;
        }
    }
    return true;
}

} // namespace tokisuji

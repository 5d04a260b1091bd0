#include "core/formats/grids/one_line.h"

#include "core/formats/nine.h"
#include "core/formats/other_sizes.h"
#include "core/formats/programs/links.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tokisuji {
namespace {

constexpr qsizetype shortestRun = 45;

/// Without what clings to a run that is too long: a label, emphasis, a mark after each row, or the
/// full stop of a sentence after cells whose blank is 0.
QString trimmedRun(QString run, bool inSentence)
{
    static const QRegularExpression around(QStringLiteral(
        R"(^(?:[^\P{L}xXー]*+\??|[\w.]{0,60}\?)(\*\*|__|)(.{81})\1[^\P{L}xXー]*[。?]?$)"));
    static const QRegularExpression joined(QStringLiteral(R"(^.{9}([^\d.])(?:.{9}\1){7}.{9}$)"));
    if (run.size() <= gridCells) {
        return run;
    }
    if (inSentence && run.size() == gridCells + 1 && run.indexOf(u'.') == gridCells &&
        run.contains(u'0')) {
        return run.chopped(1);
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

/// The side of a grid that is not 9×9, if a word seems meant to be all of one.
std::optional<int> otherSideOf(QStringView word)
{
    const auto side = static_cast<int>(std::lround(std::sqrt(word.size())));
    if (side == gridSide || word.size() == gridCandidates ||
        qsizetype{side} * side != word.size()) {
        return std::nullopt;
    }
    const QChar blank =
        std::ranges::max(QStringView(u".0_-*x"), {}, [&](QChar each) { return word.count(each); });
    const qsizetype givens = word.size() - word.count(blank);
    bool fits = givens >= side && givens < word.size() * 3 / 4;
    for (qsizetype i = 0; fits && i < word.size(); ++i) {
        // A number has zeros too, but no reason to keep a digit from repeating in a row.
        const bool number =
            blank == u'0' && side < gridSide &&
            (word[i].digitValue() > side || word.sliced(i - i % side, i % side).contains(word[i]));
        fits = word[i] == blank ||
               (side > gridSide ? word[i].isLetterOrNumber() : isDigitChar(word[i]) && !number);
    }
    return fits ? std::optional(side) : std::nullopt;
}

Record unlessNoise(const Record& record)
{
    const auto* state = record.state();
    return state != nullptr && isNoise(state->givens) ? Record{0, Refusal::noise().fault()}
                                                      : record;
}

/// A row of a candidate grid can hold as many digits as a puzzle has cells.
bool isCandidateRow(Tokens tokens)
{
    return std::ranges::any_of(std::array{Cut::Words, Cut::Fields}, [&](Cut cut) {
        const Cells words = cutInto(cut, tokens, gridSide);
        const bool rowsOfAPuzzle =
            std::ranges::all_of(words, [](QStringView word) { return word.size() == gridSide; }) &&
            std::ranges::count(words, QStringView(u"123456789")) < std::ssize(words);
        return !rowsOfAPuzzle && words.size() <= gridSide + 2 &&
               std::ranges::count_if(words, isDigitGroup) >= gridSide - 2;
    });
}

/// Nine words of nine cells, beside which there may be a number or a rating. Else empty.
QString nineRowsAmong(Tokens tokens)
{
    constexpr qsizetype longestNumber = 6;
    QString cells;
    for (const Token& token : tokens) {
        const bool outside = cells.isEmpty() || cells.size() == gridCells;
        if (token.isText() && token.text.size() == gridSide) {
            cells += token.text;
        } else if (token.isText() && (!outside || token.text.size() > longestNumber)) {
            return {};
        }
    }
    return cells.size() == gridCells ? cells : QString();
}

/// The puzzle or the fault that a word is, if it is either. `before` is the line up to it.
std::optional<Record> puzzleInWord(QStringView run, QStringView before, bool isAlone)
{
    // Alone on its line, a short run may be a piece of a wrapped puzzle.
    const bool isShort = run.size() < gridCells;
    if (const std::optional<Record> other = otherSizeIn(run, {.mustBeProper = isShort})) {
        return isShort && isAlone ? std::nullopt : other;
    }
    const std::optional<int> side = otherSideOf(run);
    if (side ? isShort && isAlone : !isRun(run)) {
        return std::nullopt;
    }
    const bool inSentence = std::ranges::any_of(before.right(limits::credit), [](QChar each) {
        return each.isUpper() || each.script() > QChar::Script_Latin;
    });
    return recordAt(0, [&] {
        return side ? throw unreadableSquare(*side)
                    : readRun(trimmedRun(run.toString(), inSentence));
    });
}

} // namespace

bool isRun(QStringView word)
{
    if (word.size() < shortestRun) {
        return false;
    }
    // With no digit it is a rule, unless it has just the length of the empty grid.
    if (std::ranges::none_of(word, isDigitChar) && !word.contains(u'0')) {
        return (word.size() == gridCells || word.count(u'.') == word.size()) && isMostlyCells(word);
    }
    return isMostlyCells(word, word.count(u'+')) || ownBlankOf(word, gridSide);
}

std::vector<Record> takePuzzlesInLine(QString& line)
{
    // A comment, or else a word that is long enough to be a grid.
    static const QRegularExpression word(
        QStringLiteral(R"((?<!\S)(?:#(?!\d|N/A|[A-Z/0]+[!?])|//)|(?<![^%1])[^%1]{16,}+)")
            .arg(R"(\s,;:|!"'`=#<>/&()\[\]{}「」『』“”‘’、)"));
    constexpr qsizetype shortestGrid = 16;
    constexpr qsizetype shortestLink = 8;
    if (line.size() < shortestLink) {
        return {};
    }
    std::map<qsizetype, Record> found = takeLinks(line);
    const QString text = line;
    std::optional<Record> full;
    for (qsizetype from = 0; text.size() - from >= shortestGrid;) {
        const QRegularExpressionMatch match = word.match(text, from);
        if (!match.hasMatch()) {
            break;
        }
        from = match.capturedEnd();
        const QStringView run = match.capturedView();
        const QStringView before = QStringView(text).first(match.capturedStart());
        // Before a puzzle, `#` is part of its title.
        if (run.size() <= 2 && (full || (!found.empty() && found.begin()->first < before.size()))) {
            break;
        }
        std::optional<Record> record = puzzleInWord(run, before, run.size() == text.size());
        if (!record) {
            continue;
        }
        const auto* state = record->state();
        if (state != nullptr ? !state->givens.isFull() : !std::ranges::all_of(run, isDigitChar)) {
            found[before.size()] = std::move(*record);
        } else if (!full) {
            full = std::move(record);
        }
        std::fill_n(line.begin() + before.size(), run.size(), u' ');
    }
    std::vector<Record> records;
    records.reserve(found.size());
    for (auto& [column, record] : found) {
        records.push_back(std::move(record));
    }
    if (records.empty() && full) {
        records.push_back(std::move(*full));
    }
    return records;
}

std::optional<Record> separatedPuzzleIn(Tokens tokens)
{
    if (spanOf(tokens).size() < shortestRun) {
        return std::nullopt;
    }
    const Tokens bare = withoutWordsAround(tokens);
    const QString cells = charactersOf(bare);
    Cells pieces;
    for (const Cut cut : {Cut::Fields, Cut::Bars, Cut::Words}) {
        Cells each = bare.size() < shortestRun ? Cells() : cutInto(cut, bare, gridSide);
        if (each.size() == gridCells ||
            (pieces.size() != gridCells && each.size() > pieces.size())) {
            pieces = std::move(each);
        }
    }
    if (pieces.size() == 2UL * gridCells &&
        std::all_of(pieces.begin() + gridCells, pieces.end(),
                    [](QStringView piece) { return piece.size() == 1 && isDigitChar(piece[0]); })) {
        pieces.resize(gridCells); // The rest is the solution.
    }
    const auto words = std::ranges::count_if(pieces, [](QStringView piece) {
        return piece.size() > 1 ? !isDigitGroup(piece) && piece.toUInt() == 0
                                : !piece.isEmpty() && isWordChar(piece[0]);
    });
    if (pieces.size() >= shortestRun && words < gridSide &&
        (pieces.size() == gridCells || (!cells.isEmpty() && cells.size() != gridCells))) {
        return unlessNoise(readTable(pieces));
    }
    for (const QString& run : {nineRowsAmong(bare), cells, charactersOf(tokens)}) {
        if (isRun(run) && !isCandidateRow(tokens)) {
            return unlessNoise(recordAt(0, [&] { return readRun(run); }));
        }
    }
    return std::nullopt;
}

bool isCutShort(const Token& word)
{
    constexpr qsizetype fewest = 20;
    return word.text.size() >= fewest && std::ranges::all_of(word.text, isCellChar) &&
           3 * word.text.count(u'.') > word.text.size() && digitsAmong(word.text).size() > boxSide;
}

} // namespace tokisuji

#include "core/formats/grids/free_text.h"

#include "core/formats/encoding.h"
#include "core/formats/grids/one_line.h"
#include "core/formats/grids/other_rows.h"
#include "core/formats/grids/wrapped.h"
#include "core/formats/library_line.h"
#include "core/formats/nine.h"
#include "core/formats/programs/links.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace tokisuji {
namespace {

/// `#` may also be a blank, a border, a sign on a group of candidates, a spreadsheet's error, or
/// begin the number or the title of a puzzle on its line.
bool isComment(const QString& text)
{
    static const QRegularExpression other(QStringLiteral(
        R"(^(?:(?=#[^#]*#)[#.\d\s|│,;+]*|#\d+(?:[ |]+\S?[-\d]+){8}[ |]*)$)"
        R"(|^#(?:N/A|[A-Z/0]+[!?])[,;\t]|^#(?:\d{1,6}\b.{0,200}?|(?:\S.{0,200}?| \d{1,6})[,;\t]"?)[-\d._*]{81})"));
    return text.startsWith(u"//") || (text.startsWith(u'#') && !other.match(text).hasMatch());
}

} // namespace

void FreeText::take(qint64 line, const QString& unfolded)
{
    // Enough for two of the largest grids, with borders and empty lines. No row of one is long.
    constexpr std::size_t linesAhead = 8UL * largestSide;
    waiting_.emplace_back(line, unfolded);
    readWaiting(unfolded.size() > limits::kibibyte ? 0 : linesAhead);
}

void FreeText::readWaiting(std::size_t kept)
{
    while (waiting_.size() > kept && !text_.isStopped()) {
        const int above = grids_.rowsSinceGap(2);
        if (const auto grid = above < 2 ? takeRowsOfOtherSize(waiting_, above > 0) : std::nullopt) {
            deliver(*grid);
        } else {
            read(waiting_.front());
            waiting_.pop_front();
        }
    }
}

void FreeText::read(TypedLine& line)
{
    const QString text = line.whole.trimmed();
    if (text.isEmpty() && line.whole.count(u'\t') < gridSide - 1) {
        grids_.gap();
        sawGap_ = true;
    } else if (const std::optional<Record> shared = readGnomeClipboard(text)) {
        deliver({line.number, shared->reading});
    } else if (isComment(text)) {
        takeComment(text, line.unfolded);
    } else if (GridStack::isDirective(text)) {
        grids_.finish();
        stack_.obey(line.number, text);
    } else if (!stack_.takeSectionRow(line.number, line.whole) && !takePuzzles(line.number, text)) {
        takeCells(line);
    }
}

void FreeText::takeComment(const QString& text, const QString& unfolded)
{
    static const QRegularExpression header(QStringLiteral(
        R"(^\s*#(?|\s*((?i)title|description|author|comment)\s*:|([ADC])(?![a-z]))(.*))"));
    if (const QRegularExpressionMatch match = header.match(unfolded); match.hasMatch()) {
        const QChar initial = match.capturedView(1).front().toUpper();
        const auto field = initial == u'A' ? &Credits::author : &Credits::title;
        flush();
        captions_.credit(initial == u'C' ? &Credits::comment : field,
                         excerpt(match.capturedView(2)));
        sawGap_ = true; // It heads the next puzzle.
        takeRule(initial == u'A' ? QString() : match.captured(2));
    } else {
        takeRule(text);
    }
}

bool FreeText::takePuzzles(qint64 line, const QString& text)
{
    QString words = text;
    if (isLibraryLine(text)) {
        deliver({line, readLibraryLine(text)});
    } else if (text.contains(u"\"startDigits\"")) {
        deliver(
            {line, Fault{Formats::tr("This is part of a saved game, whose start is missing.")}});
    } else if ((text.size() < gridCells && isRun(text) && std::ranges::all_of(text, isCellChar)) ||
               isSukakuRow(text)) {
        grids_.add({line, text});
        sawGap_ = false;
    } else if (std::vector<Record> records = takePuzzlesInLine(words); !records.empty()) {
        takeWhole(line, std::move(records), words.trimmed());
    } else if (isStoredLink(text)) {
        deliver({line, onlyALink()});
    } else {
        return false;
    }
    return true;
}

void FreeText::takeWhole(qint64 line, std::vector<Record> records, const QString& words)
{
    takeHeading(words);
    const std::optional<RuleSign> rule = ruleInWords(words);
    for (Record& record : records) {
        record.line = line;
        if (rule) {
            applyRule(*rule, record);
        }
        deliver(record);
    }
}

void FreeText::takeCells(TypedLine& typed)
{
    constexpr qsizetype shortestPiece = 15;

    const qint64 line = typed.number;
    const QString& text = typed.plain();
    const Tokens tokens = typed.tokens();
    const QString& cells = typed.characters();
    Row row(typed, gridSide);
    const bool amongDates = std::exchange(afterDate_, row.role == RowRole::Date);
    const bool sukaku = isSukakuRow(cells);
    const bool isRow = !sukaku && (row.role > RowRole::Date || (afterDate_ && !amongDates &&
                                                                row.characters.size() <= gridSide));
    if (row.role == RowRole::Border) {
        grids_.border(text);
    } else if (const auto record = sukaku ? std::nullopt : separatedPuzzleIn(tokens)) {
        takeWhole(line, {*record}, row.hasNote ? text : QString());
    } else if (isRow || (!afterDate_ && cells.size() >= shortestPiece && isMostlyCells(cells))) {
        row.rule = row.hasNote ? ruleInWords(text) : std::nullopt;
        grids_.add(isRow ? std::move(row) : Row(line, cells));
        sawGap_ = false;
    } else if (const auto cut = std::ranges::find_if(tokens, isCutShort); cut != tokens.end()) {
        deliver({line, Refusal::count(gridCells, cut->text.size()).fault()});
    } else if (!takeRule(text)) {
        grids_.isBetweenBands() ? grids_.gap() : grids_.finish();
        takeHeading(text);
        sawLink_ = sawLink_ || text.contains(u"://");
    }
}

bool FreeText::takeRule(const QString& words)
{
    const std::optional<RuleSign> rule = ruleInWords(words);
    if (rule && grids_.isWithinGrid()) {
        grids_.lastRow().rule = rule;
    } else if (rule) {
        flush();
        captions_.rule(*rule, sawGap_);
    }
    return rule.has_value();
}

void FreeText::takeHeading(const QString& words)
{
    static const QRegularExpression answers(
        QStringLiteral(R"((?i)^[^\pL\d]*+(?:(?:solutions?|answers?)\b|解答|答え|正解))"));
    if (!words.isEmpty() && words.contains(answers)) {
        flush();
        captions_.headAnswers();
    }
}

void FreeText::add(const Record& record)
{
    readWaiting();
    deliver(record);
}

void FreeText::deliver(const Record& record)
{
    grids_.finish();
    stack_.add(record);
    sawGap_ = false;
}

void FreeText::flush()
{
    grids_.finish();
    stack_.flush();
}

bool FreeText::settle()
{
    readWaiting();
    flush();
    return captions_.release();
}

void FreeText::end()
{
    readWaiting();
    flush();
    captions_.end();
}

} // namespace tokisuji

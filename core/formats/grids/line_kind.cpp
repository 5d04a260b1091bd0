#include "core/formats/grids/line_kind.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"
#include "core/formats/grids/one_line.h"
#include "core/formats/grids/row_cells.h"
#include "core/formats/library_line.h"
#include "core/formats/programs/links.h"
#include "core/formats/programs/solo.h"

#include <QRegularExpression>

namespace tokisuji {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

std::optional<Credit> creditIn(const QString& line)
{
    static const QRegularExpression header(QStringLiteral(
        R"(^\s*#(?|\s*((?i)title|description|author|comment)\s*:|([ADC])(?![a-z]))(.*))"));
    const QRegularExpressionMatch match = header.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QChar initial = match.capturedView(1).front().toUpper();
    const auto field = initial == u'A' ? &Credits::author : &Credits::title;
    return Credit{initial == u'C' ? &Credits::comment : field, excerpt(match.captured(2))};
}

std::optional<LineKind> directiveIn(const QString& text)
{
    static const QRegularExpression section(
        QStringLiteral(R"(^\[\s*(?:(puzzle)|(state)|(pencil ?marks)|(colou?rs))\s*\][,;]*$)"),
        anyCase);
    static const QRegularExpression move(QStringLiteral(R"(^(?|(I)(\d\d)(\d)|(E)(\d\d)(\d{3}))$)"));
    if (const QRegularExpressionMatch match = section.match(text); match.hasMatch()) {
        return static_cast<Section>(match.lastCapturedIndex() - 1);
    }
    if (const QRegularExpressionMatch match = move.match(text); match.hasMatch()) {
        return LoggedMove{match.capturedView(1) == u"I", match.capturedView(2).toInt(),
                          match.capturedView(3).toInt()};
    }
    return std::nullopt;
}

/// `#` may also be a blank, a border, a sign on a group of candidates, or a spreadsheet's error.
bool isComment(const QString& text)
{
    static const QRegularExpression cells(QStringLiteral(
        R"(^(?:(?=(?:[^#]*#){2})(?:[1-9#][ |,]*){9,81}|#[ .\d|]+#[ .\d|#]*|#\d+(?:[ |]+\S?[-\d]+){8}[ |]*)$)"));
    static const QRegularExpression sheetError(QStringLiteral(R"(^#(?:N/A|[A-Z/0]+[!?])[,;\t])"));
    return text.startsWith(u"//") || (text.startsWith(u'#') && !cells.match(text).hasMatch() &&
                                      !sheetError.match(text).hasMatch());
}

bool headsAnswers(const QString& text)
{
    static const QRegularExpression heading(
        QStringLiteral(R"(^[^\pL\d]*(?:(?:solutions?|answers?)\b|解答|答え|正解))"), anyCase);
    return heading.match(text).hasMatch();
}

std::vector<Record> puzzlesOfPrograms(const QString& text)
{
    if (isLibraryLine(text)) {
        return {{0, readLibraryLine(text)}};
    }
    if (text.contains(u"\"startDigits\"")) {
        return {{0, Fault{Formats::tr("This is part of a saved game, whose start is missing.")}}};
    }
    if (std::vector<Record> linked = puzzlesInLinks(text); !linked.empty()) {
        return linked;
    }
    return puzzlesInSoloIds(text);
}

} // namespace

LineKind classifyLine(const QString& unfolded)
{
    const QString line = folded(unfolded);
    const QString text = line.trimmed();
    if (text.isEmpty() && line.count(u'\t') < gridSide - 1) {
        return EmptyLine{};
    }
    if (isComment(text)) {
        const std::optional<Credit> credit = creditIn(unfolded);
        return credit ? LineKind(*credit) : Decoration{};
    }
    if (const std::optional<LineKind> directive = directiveIn(text)) {
        return *directive;
    }
    if (std::vector<Record> records = puzzlesOfPrograms(text); !records.empty()) {
        return WholePuzzles{std::move(records)};
    }
    if (const std::optional<QString> cells = fragmentIn(text)) {
        return Fragment{*cells};
    }
    if (std::vector<Record> records = puzzlesAmongWords(text); !records.empty()) {
        return WholePuzzles{std::move(records), headsAnswers(text)};
    }
    if (const std::optional<Fault> fault = linkWithoutPuzzle(text)) {
        return WholePuzzles{{{0, *fault}}};
    }
    // No grid is drawn wider, and the patterns from here on are slow on a long line.
    constexpr qsizetype widestDrawing = 4000;
    if (line.size() <= widestDrawing) {
        const QString plain = withoutMarkup(line);
        if (isBorder(plain)) {
            return Decoration{};
        }
        if (std::optional<Record> record = separatedPuzzleIn(plain)) {
            return WholePuzzles{{std::move(*record)}, headsAnswers(text)};
        }
        if (std::optional<GridRow> row = GridRow::in(plain)) {
            return std::move(*row);
        }
        if (const std::optional<QString> cells = separatedFragmentIn(plain)) {
            return Fragment{*cells};
        }
        if (withoutSeparators(plain).isEmpty()) {
            return Decoration{};
        }
    }
    return Prose{headsAnswers(text), text.contains(u"://")};
}

} // namespace tokisuji

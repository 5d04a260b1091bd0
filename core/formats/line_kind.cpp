#include "core/formats/line_kind.h"

#include "core/formats/cell_text.h"
#include "core/formats/library_line.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace tokisuji {
namespace {

// A line of cells this near to nine is taken for a row, and a longer one for a whole puzzle, so
// that a slip is reported and not passed over as prose.
constexpr int shortestRow = 6;
constexpr int longestRow = 14;
/// The same for a run of cells among other words. It is longer than a date or a rating.
constexpr int shortestRun = 45;

bool isBoxDrawing(QChar character)
{
    return character >= u'─' && character <= u'╿';
}

QString withoutSeparators(QString line)
{
    return line.removeIf([](QChar character) {
        return character.isSpace() || isBoxDrawing(character) ||
               QStringView(u"|!,;\"'[]").contains(character);
    });
}

bool isBorder(const QString& line)
{
    const QString cells = withoutSeparators(line);
    const bool allOneBlank =
        !cells.isEmpty() && isBlankChar(cells[0]) && cells.count(cells[0]) == cells.size();
    if (allOneBlank && (cells.size() == gridSide || cells[0] == u'.')) {
        return false;
    }
    return std::ranges::all_of(
        cells, [](QChar character) { return QStringView(u"-+=*._:~").contains(character); });
}

/// The cells of a line of fields that hold one character at most.
std::optional<QString> spreadsheetCells(const QString& line)
{
    static const QRegularExpression separator(QStringLiteral("[,;\t]"));
    static const QRegularExpression pointZero(QStringLiteral(R"((?<=^\d)\.0$)")); // 5.0 is 5
    const QStringList fields = line.split(separator);
    QString cells;
    for (const QString& field : fields) {
        const QString cell = withoutSeparators(field).remove(pointZero);
        if (cell.size() > 1) {
            return std::nullopt;
        }
        cells += cell.isEmpty() ? GridRow::emptyField : cell[0];
    }
    return cells.size() >= shortestRow ? std::optional(cells) : std::nullopt;
}

bool isMostlyCells(QStringView text, qsizetype strays)
{
    return std::ranges::count_if(text, [](QChar character) {
               return !isCellChar(character) && character != GridRow::emptyField;
           }) <= strays;
}

/// The puzzles among a line's words. A full grid after a puzzle is its solution.
std::vector<Reading> puzzlesAmongWords(const QString& line)
{
    static const QRegularExpression run(
        QStringLiteral(R"([^\s,;:|"'=#<>/&()\[\]]{%1,})").arg(shortestRun));
    std::vector<Reading> readings;
    for (const QRegularExpressionMatch& match : run.globalMatch(line)) {
        const QStringView word = match.capturedView();
        if (!isMostlyCells(word, word.size() / gridSide)) {
            continue;
        }
        Reading reading = readCells(word);
        const auto* state = std::get_if<PuzzleState>(&reading);
        if (readings.empty() || (state != nullptr && !state->givens.isFull())) {
            readings.push_back(std::move(reading));
        }
    }
    return readings;
}

LineKind classifyCells(QString cells)
{
    if (cells.size() < shortestRow || !isMostlyCells(cells, cells.size() / gridSide)) {
        return Prose{};
    }
    if (cells.size() <= longestRow) {
        return GridRow{cells};
    }
    return WholePuzzles{{readCells(cells.replace(GridRow::emptyField, u'.'))}};
}

} // namespace

LineKind classifyLine(const QString& line)
{
    if (const std::optional<QString> cells = spreadsheetCells(line)) {
        const bool emptyAndWide = cells->size() > longestRow && cells->trimmed().isEmpty();
        return emptyAndWide ? EmptyLine{} : classifyCells(*cells);
    }
    const QString text = line.trimmed();
    if (text.isEmpty()) {
        return EmptyLine{};
    }
    if (isLibraryLine(text)) {
        return WholePuzzles{{readLibraryLine(text)}};
    }
    if (text.startsWith(u'#') || text.startsWith(u"//") || isBorder(text)) {
        return Decoration{};
    }
    const QString content = text.section(u'#', 0, 0);
    const QString cells = withoutSeparators(content);
    std::vector<Reading> readings = puzzlesAmongWords(content);
    if (!readings.empty()) {
        return WholePuzzles{std::move(readings)};
    }
    return classifyCells(cells);
}

} // namespace tokisuji

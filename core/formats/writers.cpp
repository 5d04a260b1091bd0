#include "core/formats/writers.h"

#include "core/formats/cell_text.h"
#include "core/formats/f_puzzles_writer.h"
#include "core/formats/game_file.h"
#include "core/formats/library_line.h"
#include "core/formats/nine.h"
#include "core/formats/open_sudoku.h"
#include "core/formats/qt_notation.h"
#include "core/model/position.h"

#include <QJsonDocument>

#include <algorithm>

namespace tokisuji {
namespace {

const PuzzleState& stateIn(const Record& record)
{
    return std::get<PuzzleState>(record.reading);
}

/// Grids in one file have an empty line between them.
QString block(const QStringList& lines, bool first)
{
    return (first ? "" : "\n") + lines.join(u'\n');
}

template <typename TextOfCell>
QStringList rowsOf(const TextOfCell& textOfCell, QStringView betweenCells, QStringView betweenBoxes,
                   const Rules& rules = {})
{
    QStringList rows(rules.side());
    for (const Cell cell : rules.cells()) {
        if (cell.column() > 0) {
            rows[cell.row()] += cell.column() % boxSide == 0 ? betweenBoxes : betweenCells;
        }
        rows[cell.row()] += textOfCell(cell);
    }
    return rows;
}

auto digitsOr(const QString& blank, const Grid& grid)
{
    return [blank, &grid](Cell cell) {
        return grid.at(cell) ? QString::number(grid.valueAt(cell)) : blank;
    };
}

/// The digit of a filled cell, or else its candidates.
DigitSet listedIn(const Position& position, Cell cell)
{
    return position.candidates(cell) | position.digits().digitsIn({cell});
}

QString lineEntry(const Record& record, bool /*first*/)
{
    return fromAscii(notation(stateIn(record).givens));
}

QString sdkEntry(const Record& record, bool first)
{
    const PuzzleState& state = stateIn(record);
    QStringList lines;
    for (const auto& [code, text] :
         {std::pair("#A ", record.credits.author), std::pair("#D ", record.credits.title),
          std::pair("#C ", record.credits.comment)}) {
        if (!text.isEmpty()) {
            lines << code + text;
        }
    }
    const bool marked = !removalsToWrite(state).empty();
    const bool played = marked || state.digits != state.givens;
    if (played) {
        lines << "[Puzzle]";
    }
    lines << rowsOf(digitsOr(".", state.givens), {}, {});
    if (played) {
        lines << "[State]" << rowsOf(digitsOr(".", state.digits), {}, {});
    }
    if (const Position position(state); marked) {
        lines << "[PencilMarks]"
              << rowsOf([&](Cell cell) { return textOf(position.candidates(cell)); }, u",", u",");
    }
    return block(lines, first);
}

QString ssEntry(const Record& record, bool first)
{
    const PuzzleState& state = stateIn(record);
    QStringList lines = rowsOf(digitsOr(".", state.givens), {}, u"|");
    for (const int band : {2, 1}) {
        lines.insert(qsizetype{band} * boxSide, QStringLiteral("-----------"));
    }
    QStringList moves;
    const auto addMoves = [&](QChar letter, const CandidateSet& entries, int width) {
        for (const Candidate entry : entries) {
            moves << letter + QStringLiteral("%1%2")
                                  .arg(Rules().numberOf(entry.cell()), 2, 10, QChar(u'0'))
                                  .arg(entry.digit().value(), width, 10, QChar(u'0'));
        }
    };
    addMoves(u'I', state.digits.entriesIn(allCells - state.givens.filledCells()), 1);
    addMoves(u'E', removalsToWrite(state), 3);
    return block(moves.isEmpty() ? lines : lines << QString() << moves, first);
}

QString pmEntry(const Record& record, bool first)
{
    const Position position(stateIn(record));
    std::vector<qsizetype> widths(gridSide, 1);
    for (const Cell cell : allCells) {
        const qsizetype width = listedIn(position, cell).size();
        widths.at(cell.column()) = std::max(widths.at(cell.column()), width);
    }
    QStringList lines = rowsOf(
        [&](Cell cell) {
            const DigitSet listed = listedIn(position, cell);
            return (listed.empty() ? QStringLiteral("0") : textOf(listed))
                .leftJustified(widths.at(cell.column()));
        },
        u"  ", u" | ");
    for (QString& line : lines) {
        line = "| " + line + " |";
    }
    QString border = lines[0];
    std::ranges::transform(border, border.begin(),
                           [](QChar each) { return QChar(each == u'|' ? u'+' : u'-'); });
    for (const int band : {3, 2, 1, 0}) {
        lines.insert(qsizetype{band} * boxSide, border);
    }
    return block(lines, first);
}

QString sukakuEntry(const Record& record, bool /*first*/)
{
    const Position position(stateIn(record));
    QString text(gridCandidates, u'.');
    for (const Cell cell : allCells) {
        for (const Digit digit : listedIn(position, cell)) {
            text[Rules().numberOf(cell) * gridSide + digit.index()] = QChar(u'0' + digit.value());
        }
    }
    return text;
}

QString openSudokuEntry(const Record& record, bool first)
{
    return (first ? openSudokuHead(record.credits) : QString()) + openSudokuGame(record);
}

/// Only digits are written, so a spreadsheet finds no text to take for a formula.
QString csvEntry(const Record& record, bool first)
{
    const Grid& givens = stateIn(record).givens;
    return block(rowsOf(digitsOr({}, givens), u",", u",", givens.rules()), first);
}

QString gameEntry(const Record& record, bool /*first*/)
{
    return QString::fromUtf8(QJsonDocument(toJson(record.asGame())).toJson(QJsonDocument::Compact));
}

bool onlyClassic(const Rules& rules)
{
    return rules.isClassic();
}

bool anyRules(const Rules& /*rules*/)
{
    return true;
}

} // namespace

QString Writer::whyRefused(const Rules& rules) const
{
    if (keeps(rules)) {
        return {};
    }
    QStringList others;
    for (const Writer& other : allWriters()) {
        if (other.keeps(rules)) {
            others << other.id;
        }
    }
    return Formats::tr(
               "The format “%1” cannot keep the size or the rules of this puzzle. These can: %2.")
        .arg(id, others.join(u", "));
}

QString Writer::document(const Record& record) const
{
    return entry(record, true) + (foot != nullptr ? u'\n' + QString::fromLatin1(foot) : QString());
}

std::span<const Writer> allWriters()
{
    static constexpr std::array writers{
        Writer{"line", "txt", lineEntry, isPlain},
        Writer{"sdk", "sdk", sdkEntry, onlyClassic},
        Writer{"ss", "ss", ssEntry, onlyClassic},
        Writer{"pm", "txt", pmEntry, onlyClassic},
        Writer{"sukaku", "txt", sukakuEntry, onlyClassic},
        Writer{"library", "txt",
               [](const Record& each, bool) { return libraryLine(stateIn(each)); }, anyRules},
        Writer{"opensudoku", "opensudoku", openSudokuEntry, onlyClassic, openSudokuFoot},
        Writer{"csv", "csv", csvEntry, isPlain},
        Writer{"fpuzzles", "json", [](const Record& each, bool) { return fPuzzlesJson(each); },
               anyRules},
        Writer{"link", "txt", [](const Record& each, bool) { return sudokuPadLink(each); },
               anyRules},
        Writer{"tokisuji", "tokisuji", gameEntry, anyRules}};
    return writers;
}

} // namespace tokisuji

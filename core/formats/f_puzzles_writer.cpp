#include "core/formats/f_puzzles_writer.h"

#include "core/formats/board.h"
#include "core/formats/clue_text.h"
#include "core/formats/design_text.h"
#include "core/formats/lz_string.h"
#include "core/formats/qt_notation.h"
#include "core/formats/searches.h"
#include "core/model/design.h"
#include "core/model/position.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace tokisuji {
namespace {

QJsonObject fPuzzlesEntryOf(const Clue& clue)
{
    const bool isLine =
        clue.kind == ClueKind::Inequality || (clue.kind != ClueKind::Cage && !clue.isOnAnEdge());
    QJsonObject entry;
    if (isLine) {
        entry["lines"] = QJsonArray{QJsonValue(jsonArrayOf(clue.cells, fPuzzlesName))};
    }
    if (!isLine || clue.kind == ClueKind::Arrow) {
        entry["cells"] = jsonArrayOf(isLine ? clue.bulb : clue.cells, fPuzzlesName);
    }
    // A dot's value is printed on it, so the usual one is left out.
    if (clue.kind == ClueKind::Xv) {
        entry["value"] = clue.value == valueOfX ? "X" : "V";
    } else if (clue.value != (isLine ? 0 : fPuzzlesDefault(clue.kind, 0))) {
        entry["value"] = QString::number(clue.value);
    }
    return entry;
}

/// Whisper lines share a sentence if they have one value.
QString sentenceFor(const Clue& clue, const Clues& all)
{
    QString sentence = Formats::tr(namesOf(clue.kind).sentence);
    if (clue.kind != ClueKind::Whisper) {
        return sentence;
    }
    const bool isShared = std::ranges::all_of(all.drawn, [&](const Clue& other) {
        return other.kind != clue.kind || other.value == clue.value;
    });
    return isShared ? sentence.arg(clue.value)
                    : Formats::tr("Neighbours on the green line from %1 differ by %2 or more.")
                          .arg(fPuzzlesName(clue.cells[0]))
                          .arg(clue.value);
}

struct ConstraintWriter {
    QJsonObject puzzle{};
    std::map<QString, QJsonArray> lists{};
    /// Says the rules that other programs do not draw.
    QStringList sentences{};

    void flag(const char* key, const QString& sentence)
    {
        puzzle[key] = true;
        sentences << sentence;
    }

    void operator()(const Diagonals& rule)
    {
        for (const auto& [key, isOn] :
             {std::pair("diagonal-", rule.falling), std::pair("diagonal+", rule.rising)}) {
            if (isOn) {
                puzzle[key] = true;
            }
        }
    }
    void operator()(const ExtraRegions& rule)
    {
        for (const CellSet& region : rule.regions) {
            lists["extraregion"].append(QJsonObject{{"cells", jsonArrayOf(region, fPuzzlesName)}});
        }
    }
    void operator()(const DisjointGroups& /*rule*/)
    {
        flag("disjointgroups",
             Formats::tr("Cells at the same spot of their boxes hold different digits."));
    }
    void operator()(const Parity& rule)
    {
        for (const Cell cell : rule.even | rule.odd) {
            lists[rule.even.contains(cell) ? "even" : "odd"].append(
                QJsonObject{{"cell", fPuzzlesName(cell)}});
        }
    }
    void operator()(const AntiKnight& /*rule*/)
    {
        flag("antiknight", Formats::tr("Cells a knight's move apart hold different digits."));
    }
    void operator()(const AntiKing& /*rule*/)
    {
        flag("antiking", Formats::tr("Cells that touch at a corner hold different digits."));
    }
    void operator()(const Clues& rule)
    {
        const bool readAsSigns = thermometersAreSigns(rule);
        for (const Clue& clue : rule.drawn) {
            QJsonObject entry = fPuzzlesEntryOf(clue);
            // No other program tells the two apart, and they pass over this field.
            if (clue.kind == (readAsSigns ? ClueKind::Thermometer : ClueKind::Inequality)) {
                entry["inequality"] = !readAsSigns;
            }
            lists[namesOf(clue.kind).fPuzzlesKey].append(entry);
            // SudokuPad does not know these, and shows only a line that is drawn over them.
            if (const bool renban = clue.kind == ClueKind::Renban;
                renban || clue.kind == ClueKind::Whisper) {
                lists["line"].append(QJsonObject{{"lines", entry["lines"]},
                                                 {"outlineC", renban ? "#F067F0" : "#67F067"},
                                                 {"width", 0.3},
                                                 {"isNewConstraint", true}});
            }
            sentences << sentenceFor(clue, rule);
        }
        if (rule.marksEveryConsecutivePair) {
            flag("nonconsecutive",
                 Formats::tr("Neighbours with no dot between them never differ by 1."));
        }
        if (rule.marksEveryDouble) {
            lists["negative"].append("ratio");
            sentences << Formats::tr(
                "Of two neighbours with no dot between them, neither is twice the other.");
        }
        if (rule.marksEveryXv) {
            lists["negative"].append("xv");
            sentences << Formats::tr(
                "Neighbours with no X or V between them add up to neither 10 nor 5.");
        }
    }
};

QJsonArray fPuzzlesGrid(const PuzzleState& state)
{
    const Rules& rules = state.rules();

    const Position position(state);
    const bool marked = !removalsToWrite(state).empty();
    QJsonArray rows;
    QJsonArray row;
    for (const Cell cell : rules.cells()) {
        QJsonObject entry;
        if (state.digits.at(cell)) {
            entry["value"] = state.digits.valueAt(cell);
        } else if (marked) {
            entry["centerPencilMarks"] = digitsAsJson(position.candidates(cell));
        }
        if (state.givens.at(cell)) {
            entry["given"] = true;
        }
        if (!hasUsualBoxes(rules)) {
            entry["region"] = regionNumberOf(cell, rules);
        }
        row.append(entry);
        if (row.size() == rules.side()) {
            rows.append(std::exchange(row, {}));
        }
    }
    return rows;
}

} // namespace

QString fPuzzlesName(Cell cell)
{
    return fromAscii(notation(cell)).toUpper();
}

int fPuzzlesDefault(ClueKind kind, int side)
{
    switch (kind) {
    case ClueKind::Difference:
        return 1;
    case ClueKind::Ratio:
        return 2;
    case ClueKind::Whisper:
        return (side + 1) / 2;
    default:
        return 0;
    }
}

bool thermometersAreSigns(const Clues& clues)
{
    return std::ranges::all_of(clues.drawn, [](const Clue& clue) {
        return clue.kind != ClueKind::Thermometer ||
               (clue.cells.size() == 2 && areNeighbours(clue.cells[0], clue.cells[1]));
    });
}

QString fPuzzlesJson(const Record& record)
{
    const auto& state = std::get<PuzzleState>(record.reading);
    const Rules& rules = state.rules();
    ConstraintWriter writer{{{"size", rules.side()}, {"grid", fPuzzlesGrid(state)}}};
    for (const Rule& rule : rules.design().rules) {
        std::visit(writer, rule);
    }
    auto& [puzzle, lists, sentences] = writer;
    for (const auto& [key, list] : lists) {
        puzzle[key] = list;
    }
    const Credits& credits = record.credits;
    sentences.removeDuplicates();
    // The comment may be these very sentences, cut short when they were read.
    if (!sentences.join(u' ').startsWith(credits.comment)) {
        sentences.removeIf([&](const QString& each) { return credits.comment.contains(each); });
        sentences.prepend(credits.comment);
    }
    for (const auto& [key, text] :
         {std::pair("title", credits.title), std::pair("author", credits.author),
          std::pair("ruleset", sentences.join(u' ').trimmed())}) {
        if (!text.isEmpty()) {
            puzzle[key] = text;
        }
    }
    if (const std::optional<Grid> only = onlySolutionOf(state.givens)) {
        puzzle["solution"] =
            jsonArrayOf(rules.cells(), [&](Cell cell) { return only->valueAt(cell); });
    }
    return QString::fromUtf8(QJsonDocument(puzzle).toJson(QJsonDocument::Compact));
}

QString sudokuPadLink(const Record& record)
{
    return "https://sudokupad.app/fpuzzles" + lzStringCompressed(fPuzzlesJson(record));
}

} // namespace tokisuji

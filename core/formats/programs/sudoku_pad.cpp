#include "core/formats/programs/sudoku_pad.h"

#include "core/formats/cell_text.h"
#include "core/formats/design_text.h"
#include "core/formats/encoding.h"
#include "core/formats/f_puzzles_writer.h"
#include "core/formats/json_fields.h"
#include "core/formats/lz_string.h"
#include "core/formats/programs/f_puzzles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <map>

namespace tokisuji {
namespace {

/// SudokuPad shortens JSON: single quotes, bare keys and colours, `t` and `f`, and nothing for
/// `{}`.
QString unshortened(const QString& text)
{
    static const QRegularExpression piece(QStringLiteral(
        R"('((?:[^'\\]++|\\.)*+)'|"(?:[^"\\]++|\\.)*+"|(?<=[,{])(\w++):|(?<=:)([tf]|#\w|[\da-fA-F]{6})(?=[,}\]]))"
        R"(|((?<=[,\[])(?=[,\]])))"));
    QString json;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : piece.globalMatch(text)) {
        json += QStringView(text).sliced(copied, match.capturedStart() - copied);
        copied = match.capturedEnd();
        const QString found = match.captured(match.lastCapturedIndex());
        if (match.hasCaptured(1)) {
            json += u'"' + QString(found).replace(R"(\')", "'") + u'"';
        } else if (match.hasCaptured(2)) {
            json += u'"' + found + "\":";
        } else if (match.hasCaptured(3) && found.size() == 1) {
            json += found == u"t" ? "true" : "false";
        } else if (match.hasCaptured(3)) {
            json += u'"' + found + u'"';
        } else {
            json += match.hasCaptured(4) ? QStringLiteral("{}") : found;
        }
    }
    return json + text.sliced(copied);
}

QJsonValue padField(const QJsonValue& object, const char* name, const char* shortName)
{
    const QJsonValue value = object[QLatin1StringView(name)];
    return value.isUndefined() ? object[QLatin1StringView(shortName)] : value;
}

/// Each is a row and a column, from 0.
CellSet padCells(const QJsonValue& list, int side, const char* field)
{
    CellSet cells;
    for (const QJsonValue cell : list.toArray()) {
        if (isSet(cell)) {
            cells.insert(Cell::at(numberIn(scalarText(cell[0]), side - 1, field),
                                  numberIn(scalarText(cell[1]), side - 1, field)));
        }
    }
    return cells;
}

std::vector<CellSet> padRegions(const QJsonValue& puzzle, int side)
{
    std::vector<CellSet> regions;
    for (const QJsonValue region : padField(puzzle, "regions", "re").toArray()) {
        regions.push_back(padCells(region, side, "regions"));
    }
    std::erase(regions, CellSet{});
    return regions;
}

QJsonArray padGrid(const QJsonArray& rows, const Rules& rules)
{
    QJsonArray grid;
    for (const QJsonValue row : rows) {
        requireOf("cells", row.toArray().size() == rows.size());
        QJsonArray entries;
        for (const QJsonValue entry : row.toArray()) {
            const Cell cell =
                Cell::at(static_cast<int>(grid.size()), static_cast<int>(entries.size()));

            entries.append(QJsonObject{{"value", scalarText(padField(entry, "value", "v"))},
                                       {"given", true},
                                       {"region", regionNumberOf(cell, rules)}});
        }
        grid.append(entries);
    }
    return grid;
}

/// Cages also carry the title and the solution, and stand for houses, seen or unseen.
void addPadCages(const QJsonArray& cages, const Rules& rules, QJsonObject& puzzle)
{
    const Rules crossed = rulesOf({rules.side(), rules.design().regions, {Diagonals{}}});
    std::map<QString, QJsonArray> lists;
    for (const QJsonValue cage : cages) {
        const CellSet cells = padCells(padField(cage, "cells", "ce"), rules.side(), "cages");
        const QString value = scalarText(padField(cage, "value", "v"));
        const HouseSet same =
            cells.size() == rules.side() ? crossed.housesHolding(cells) : HouseSet{};
        if (value.contains(u':')) {
            lists["cage"].append(QJsonObject{{"value", value}});
        } else if (cells.empty() || (value.isEmpty() && !cage["unique"].toBool(true))) {
            continue;
        } else if (!value.isEmpty() || same.empty()) {
            lists[value.isEmpty() ? "extraregion" : "killercage"].append(
                QJsonObject{{"cells", jsonArrayOf(cells, fPuzzlesName)}, {"value", value}});
        } else if (same.first().kind() == HouseKind::Diagonal) {
            puzzle[same.first().number() == 0 ? "diagonal-" : "diagonal+"] = true;
        }
    }
    for (const auto& [key, list] : lists) {
        puzzle[key] = list;
    }
}

} // namespace

Record readSudokuPad(const QString& data)
{
    const QJsonValue pad =
        QJsonDocument::fromJson(unshortened(lzStringDecompressed(data)).toUtf8()).object();
    const QJsonArray rows = padField(pad, "cells", "ce").toArray();
    Design design =
        rows.isEmpty() ? throw Refusal::damaged("cells") : plainRules(rows.size()).design();
    design.regions = padRegions(pad, design.side);
    const Rules rules = rulesOf(design);
    if (const QString rule = pad["global"][0].toString();
        !rule.isEmpty() || isSet(pad["foglight"])) {
        throw Refusal::variant("SudokuPad " + (rule.isEmpty() ? "foglight" : excerpt(rule)));
    }
    QJsonObject metadata = pad["metadata"].toObject();
    metadata["title"] = padField(metadata, "title", "t");
    QJsonObject puzzle{{"grid", padGrid(rows, rules)}, {"metadata", metadata}};
    addPadCages(padField(pad, "cages", "ca").toArray(), rules, puzzle);

    Record record = readFPuzzles(puzzle);
    const Fault unproved{
        Formats::tr("SudokuPad's own links hold drawings and not rules. The givens, regions and "
                    "cages of this one could not be shown to lead to a solution stored with it. "
                    "Use the puzzle's f-puzzles link.")};
    if (record.proviso && record.proviso->ground == Proviso::Ground::Solution) {
        record.proviso = {Proviso::Ground::Drawing, unproved};
    } else if (record.state() != nullptr) {
        record = {0, unproved};
    }
    return record;
}

} // namespace tokisuji

#include "core/formats/programs/json_puzzles.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"
#include "core/formats/game_file.h"
#include "core/formats/grids/one_line.h"
#include "core/formats/limits.h"
#include "core/formats/refusal.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

QString scalarText(const QJsonValue& value)
{
    if (value.isNull() || value.isUndefined()) {
        return {};
    }
    return value.isString() || value.isDouble() ? folded(value.toVariant().toString()).trimmed()
                                                : QStringLiteral("?");
}

/// None for 0, or for nothing.
std::optional<Digit> digitInField(const QJsonValue& value, const char* name)
{
    const QString text = scalarText(value);
    if (text.size() == 1 && isDigitChar(text[0])) {
        return digitOf(text[0]);
    }
    return text.isEmpty() || text == u"0" ? std::optional<Digit>() : throw Refusal::damaged(name);
}

DigitSet digitsInField(const QJsonObject& object, const char* name)
{
    DigitSet digits;
    for (const QJsonValue value : object[name].toArray()) {
        if (const std::optional<Digit> digit = digitInField(value, name)) {
            digits.insert(*digit);
        }
    }
    return digits;
}

void writeValue(const QJsonObject& object, const char* givenFlag, Cell cell, Board& board)
{
    const std::optional<Digit> digit = digitInField(object["value"], "value");
    if (digit && object[givenFlag].toVariant().toBool()) {
        board.give(cell, *digit);
    } else {
        board.place(cell, digit);
    }
}

bool isSet(const QJsonValue& value)
{
    if (value.isArray() || value.isObject()) {
        return !value.toArray().isEmpty() || !value.toObject().isEmpty();
    }
    return value.toVariant().toBool();
}

Record readGnomeSudoku(const QJsonObject& save)
{
    Board board;
    CellSet seen;
    for (const QJsonValue value : save["cells"].toArray()) {
        const QJsonObject entry = value.toObject();
        const auto coordinate = [&](int axis) {
            bool valid = false;
            const int number = scalarText(entry["position"][axis]).toInt(&valid);
            return valid && number >= 0 && number < gridSide ? number
                                                             : throw Refusal::damaged("position");
        };
        const Cell cell = Cell::at(coordinate(0), coordinate(1));
        if (seen.contains(cell)) {
            throw Refusal::damaged("position");
        }
        seen.insert(cell);
        writeValue(entry, "fixed", cell, board);
        board.marks[cell] = digitsInField(entry, "earmarks");
    }
    board.elapsed = std::chrono::duration<double>(save["time_elapsed"].toDouble());
    return board.record();
}

void readFPuzzlesCell(const QJsonObject& entry, Cell cell, Board& board)
{
    const int box = (housesOf(cell) & allBoxes).first().number();
    if (entry.contains(u"region") && entry["region"] != box) {
        throw Refusal::variant("f-puzzles region");
    }
    if (isSet(entry["givenPencilMarks"])) {
        throw Refusal::variant("f-puzzles givenPencilMarks");
    }
    writeValue(entry, "given", cell, board);
    board.marks[cell] = digitsInField(entry, "centerPencilMarks");
    board.cornerMarks[cell] = digitsInField(entry, "cornerPencilMarks");
}

/// The cells of a list of short values, or of a string of about nine. Empty for anything else.
QStringList cellsIn(const QJsonValue& value)
{
    if (const QString text = value.toString();
        std::abs(text.size() - gridSide) <= 1 && isMostlyCells(text)) {
        return text.split(QString(), Qt::SkipEmptyParts);
    }
    QStringList cells;
    for (const QJsonValue element : value.toArray()) {
        cells << scalarText(element);
        if (element.isArray() || element.isObject() || cells.back().size() > 2) {
            return {};
        }
    }
    return cells;
}

/// The cells of one list, or of a list of rows. None if it is some other list.
std::optional<QStringList> cellsInList(const QJsonArray& list)
{
    if (QStringList cells = cellsIn(list); cells.size() > Cell::count / 2) {
        return cells;
    }
    constexpr qsizetype largestSide = 25;
    QList<QStringList> rows;
    for (const QJsonValue row : list) {
        rows << cellsIn(row);
        if (rows.back().size() <= boxSide || rows.back().size() > largestSide) {
            return std::nullopt;
        }
    }
    if (rows.size() <= boxSide) {
        return std::nullopt;
    }
    QStringList cells;
    for (const QStringList& row : std::as_const(rows)) {
        if (row.size() != gridSide) {
            throw row.size() == rows.size() ? Refusal::size(rows.size())
                                            : Refusal::count(gridSide, row.size());
        }
        cells << row;
    }
    return cells;
}

void collectPuzzles(const QJsonValue& value, std::vector<Record>& records);

void collectFromObject(const QJsonObject& object, std::vector<Record>& records)
{
    static const QRegularExpression answer(QStringLiteral("(?i)solution|solved|answer"));
    static const QRegularExpression rules(
        QStringLiteral("(?i)cages|thermo|constraints|regions|diagonal"));
    if (object["format"].toString() == u"tokisuji" && !object.contains(u"text")) {
        records.push_back(readGame(object));
    } else if (object["cells"][0]["position"].isArray()) {
        records.push_back(readGnomeSudoku(object));
    } else if (object["grid"][0][0].isObject()) {
        records.push_back(readFPuzzles(object));
    } else {
        for (const QString& key : object.keys()) {
            if (key.contains(rules) && isSet(object[key])) {
                throw Refusal::variant(excerpt(key));
            }
        }
        for (const QString& key :
             object.contains(u"puzzle") ? QStringList{"puzzle"} : object.keys()) {
            if (!key.contains(answer)) {
                collectPuzzles(object[key], records);
            }
        }
    }
}

void collectPuzzles(const QJsonValue& value, std::vector<Record>& records)
{
    try {
        if (value.isObject()) {
            collectFromObject(value.toObject(), records);
        } else if (value.isString()) {
            std::ranges::move(
                puzzlesAmongWords(folded(value.toString().left(limits::line)).remove(u'\n')),
                std::back_inserter(records));
        } else if (const std::optional<QStringList> cells = cellsInList(value.toArray())) {
            records.push_back(readTable(*cells));
        } else {
            for (const QJsonValue element : value.toArray()) {
                collectPuzzles(element, records);
            }
        }
    } catch (const Refusal& refusal) {
        records.push_back({0, refusal.fault()});
    }
}

} // namespace

Record readFPuzzles(const QJsonObject& puzzle)
{
    const QJsonArray rows = puzzle["grid"].toArray();
    if (rows.size() != gridSide) {
        throw rows.isEmpty() ? Refusal::damaged("grid") : Refusal::size(rows.size());
    }
    // Constraints keep being added, so what is not known to be harmless counts as one.
    static const QStringList harmless{
        "size",          "grid",     "title",         "author",
        "ruleset",       "solution", "disabledlogic", "truecandidatesoptions",
        "successMessage"};
    for (const QString& key : puzzle.keys()) {
        if (!harmless.contains(key) && isSet(puzzle[key])) {
            throw Refusal::variant("f-puzzles " + excerpt(key));
        }
    }
    Board board;
    for (const Cell cell : allCells) {
        const QJsonArray row = rows[cell.row()].toArray();
        if (row.size() != gridSide || !row[cell.column()].isObject()) {
            throw Refusal::damaged("grid");
        }
        readFPuzzlesCell(row[cell.column()].toObject(), cell, board);
    }
    return board.record({excerpt(puzzle["title"].toString()), excerpt(puzzle["author"].toString()),
                         excerpt(puzzle["ruleset"].toString())});
}

std::vector<Record> readJsonPuzzles(TextSource& text)
{
    const qint64 line = text.line();
    std::vector<Record> records;
    try {
        collectPuzzles(takeJson(text), records);
    } catch (const Refusal& refusal) {
        records.push_back({0, refusal.fault()});
    }
    if (records.empty()) {
        records.push_back({0, Fault{Formats::tr("This JSON holds no puzzle.")}});
    }
    for (Record& record : records) {
        record.line = line;
    }
    return records;
}

} // namespace tokisuji

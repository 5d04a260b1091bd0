#include "core/formats/programs/json_saves.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"
#include "core/formats/game_file.h"
#include "core/formats/json_fields.h"
#include "core/formats/nine.h"
#include "core/formats/programs/f_puzzles.h"

#include <QJsonArray>

namespace tokisuji {
namespace {

Record readGnomeSudoku(const QJsonObject& save)
{
    Board board;
    CellSet seen;
    for (const QJsonValue value : save["cells"].toArray()) {
        const QJsonObject entry = value.toObject();
        const auto coordinate = [&](int axis) {
            return numberIn(scalarText(entry["position"][axis]), gridSide - 1, "position");
        };
        const Cell cell = Cell::at(coordinate(0), coordinate(1));
        requireOf("position", !seen.contains(cell));
        seen.insert(cell);
        board.write(cell, digitInField(entry["value"], "value", gridSide), isSet(entry["fixed"]));
        board.marks[cell] = digitsInField(entry, "earmarks", gridSide);
    }
    board.elapsed = std::chrono::duration<double>(save["time_elapsed"].toDouble());
    return board.record();
}

Record readLibreSudoku(const QJsonValue& puzzle, const QJsonValue& game)
{
    if (const QString type = puzzle["type"].toString("Default9x9"); type != u"Default9x9") {
        throw type.startsWith(u"Default") ? Refusal::size(type.section(u'x', 1).toInt())
                                          : Refusal::variant("LibreSudoku " + excerpt(type));
    }
    Board board(PuzzleState(gridIn(puzzle["initialBoard"].toString())));
    if (game.isObject()) {
        board.write(gridIn(game["currentBoard"].toString()));
    }
    for (const QString& note : game["notes"].toString().split(u';', Qt::SkipEmptyParts)) {
        // Row, column and digit.
        const int number = numberIn(QString(note).remove(u','), 889, "notes");
        requireOf("notes", number / 10 % 10 < gridSide && number % 10 > 0);
        board.marks[Cell::at(number / 100, number / 10 % 10)].insert(Digit::of(number % 10));
    }
    board.elapsed = std::chrono::duration<double>(game["timer"].toDouble());
    return board.record();
}

} // namespace

std::vector<Record> savesIn(const QJsonObject& object)
{
    if (object["format"].toString() == u"tokisuji" && !object.contains(u"text")) {
        return {readGame(object)};
    }
    if (object["cells"][0]["position"].isArray()) {
        return {readGnomeSudoku(object)};
    }
    if (object["grid"][0][0].isObject()) {
        return {readFPuzzles(object)};
    }
    std::vector<Record> records;
    if (object["boards"][0]["initialBoard"].isString() && object["savedGames"].isArray()) {
        QHash<qint64, QJsonValue> games;
        for (const QJsonValue game : object["savedGames"].toArray()) {
            games[game["uid"].toInteger()] = game;
        }
        for (const QJsonValue puzzle : object["boards"].toArray()) {
            records.push_back(recordAt(0, [&] {
                return readLibreSudoku(puzzle, games.value(puzzle["uid"].toInteger()));
            }));
        }
    }
    return records;
}

} // namespace tokisuji

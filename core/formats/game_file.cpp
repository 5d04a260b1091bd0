#include "core/formats/game_file.h"

#include "core/formats/atomic_file.h"
#include "core/formats/board.h"
#include "core/formats/design_text.h"
#include "core/formats/journal_json.h"
#include "core/formats/json_fields.h"
#include "core/formats/move_json.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <limits>

namespace tokisuji {
namespace {

constexpr qint64 largestCount = std::numeric_limits<int>::max() - 1;

PuzzleState startFromJson(const FieldReader& field)
{
    PuzzleState start;
    field("givens", start.givens);
    field("startDigits", start.digits);
    field("startRemoved", start.removed);
    return keepsDigitsOf(start.digits, start.givens) ? start : throw badField("startDigits");
}

std::vector<Move> movesFromJson(const QJsonArray& values, const Rules& rules)
{
    std::vector<Move> moves;
    for (const QJsonValue move : values) {
        moves.push_back(moveFromJson(move.toObject(), rules));
    }
    return moves;
}

QJsonArray movesAsJson(const std::vector<Move>& moves)
{
    return jsonArrayOf(moves, [](const Move& move) { return toJson(move); });
}

/// The lowest that can hold the game, so that older releases open all that they can.
int versionFor(const Rules& rules, const History& history)
{
    const auto isOfThird = [](const Move& move) {
        return move.index() >= Move(ToggleColour{}).index();
    };
    if (!history.branches.empty() || std::ranges::any_of(history.moves, isOfThird)) {
        return gameFileVersion;
    }
    return rules.isClassic() ? 1 : 2;
}

History historyFromJson(const FieldReader& field)
{
    const QJsonArray moves = field.array("moves");
    History history;
    history.moves = movesFromJson(moves, field.rules);
    if (field.object.contains("branches")) {
        for (const QJsonValue branch : field.array("branches")) {
            history.branches.push_back(movesFromJson(
                branch.isArray() ? branch.toArray() : throw badField("branches"), field.rules));
        }
    }
    history.cursor = static_cast<int>(field.number("cursor", 0, moves.size()));
    for (const QJsonValue bookmark : field.array("bookmarks")) {
        const int point = bookmark.toInt(-1);
        if (point < 0 || point > moves.size()) {
            throw badField("bookmarks");
        }
        history.bookmarks.insert(point);
    }
    return history;
}

Journal journalFromJson(const FieldReader& field)
{
    Journal journal;
    if (field.object.contains("journal")) {
        for (const QJsonValue deed : field.array("journal")) {
            journal.push_back(deedFromJson(deed.toObject(), field.rules));
        }
    }
    return journal;
}

/// Throws a Refusal.
Progress progressFromJson(const QJsonObject& object)
{
    FieldReader field{object};
    const qint64 version = field.number("version", 1, largestCount);
    if (version > gameFileVersion) {
        throw Refusal(Formats::tr("This game was saved by a newer Tokisuji (format %1; this "
                                  "one reads up to %2).")
                          .arg(version)
                          .arg(gameFileVersion));
    }
    if (version > 1 || object.contains("rules")) {
        field.rules = object["rules"].isString() ? rulesInText(object["rules"].toString())
                                                 : throw badField("rules");
    }
    return {startFromJson(field), historyFromJson(field), field.time("elapsedMs"),
            static_cast<int>(field.number("hints", 0, largestCount)), journalFromJson(field)};
}

QJsonObject headOf(const PuzzleState& start, const History& history,
                   std::chrono::milliseconds elapsed, int hints)
{
    const int version = versionFor(start.rules(), history);
    QJsonObject head{{"format", "tokisuji"},
                     {"version", version},
                     {"cursor", history.cursor},
                     {"bookmarks", jsonArrayOf(history.bookmarks)},
                     {"elapsedMs", qint64{elapsed.count()}},
                     {"hints", hints}};
    if (version > 1) {
        head["rules"] = designText(start.rules());
    }
    if (!history.branches.empty()) {
        head["branches"] = jsonArrayOf(history.branches, movesAsJson);
    }
    const FieldWriter field{head};
    field("givens", start.givens);
    field("startDigits", start.digits);
    field("startRemoved", start.removed);
    return head;
}

} // namespace

Progress SavedGame::progress() const
{
    return {game.start(), game.history(), elapsed, hints, journal};
}

SavedGame SavedGame::of(Game game, const Progress& progress)
{
    return {std::move(game), progress.elapsed, progress.hints, progress.journal};
}

std::optional<SavedGame> SavedGame::resuming(const Progress& progress)
{
    std::optional<Game> game = Game::startingFrom(progress.start, progress.history);
    return game ? std::optional(SavedGame::of(std::move(*game), progress)) : std::nullopt;
}

QJsonObject headOf(const SavedGame& saved)
{
    return headOf(saved.game.start(), saved.game.history(), saved.elapsed, saved.hints);
}

GameReading gameFromJson(const QJsonObject& object)
{
    try {
        if (std::optional<SavedGame> saved = SavedGame::resuming(progressFromJson(object))) {
            return std::move(*saved);
        }
        return Fault{Formats::tr("The saved puzzle has no solution.")};
    } catch (const Refusal& refusal) {
        return refusal.fault();
    }
}

Record readGame(const QJsonObject& object)
{
    const auto progress = std::make_shared<const Progress>(progressFromJson(object));
    return {0, Replay(progress->start).after(progress->history).state(), {}, progress};
}

QJsonObject toJson(const Progress& progress)
{
    QJsonObject object = headOf(progress.start, progress.history, progress.elapsed, progress.hints);
    object["moves"] = movesAsJson(progress.history.moves);
    if (std::ranges::any_of(progress.journal,
                            [](const Deed& deed) { return deed.time.has_value(); })) {
        object["journal"] =
            jsonArrayOf(progress.journal, [](const Deed& deed) { return toJson(deed); });
    }
    return object;
}

QString writeGameFile(const SavedGame& saved, const QString& path)
{
    return writeAtomically(path, [&](QIODevice& file) {
        return file.write(QJsonDocument(toJson(saved.progress())).toJson()) >= 0;
    });
}

} // namespace tokisuji

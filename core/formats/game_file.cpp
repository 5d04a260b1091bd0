#include "core/formats/game_file.h"

#include "core/formats/atomic_file.h"
#include "core/formats/json_fields.h"
#include "core/formats/move_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QStringDecoder>

#include <limits>

namespace tokisuji {
namespace {

constexpr qint64 largestGameFileMiB = 32;
constexpr qint64 largestGameFile = largestGameFileMiB * 1024 * 1024;
constexpr qint64 largestCount = std::numeric_limits<int>::max() - 1;
constexpr std::chrono::milliseconds longestPlay = std::chrono::years(100);

PuzzleState startFromJson(const FieldReader& field)
{
    PuzzleState start;
    field("givens", start.givens);
    field("startDigits", start.digits);
    field("startRemoved", start.removed);
    if (!start.givens.entriesIn(allCells).isSubsetOf(start.digits.entriesIn(allCells))) {
        throw BadField("startDigits");
    }
    return start;
}

History historyFromJson(const FieldReader& field)
{
    const QJsonArray moves = field.array("moves");
    History history;
    for (const QJsonValue move : moves) {
        history.moves.push_back(moveFromJson(move.toObject()));
    }
    history.cursor = static_cast<int>(field.number("cursor", 0, moves.size()));
    for (const QJsonValue bookmark : field.array("bookmarks")) {
        const int point = bookmark.toInt(-1);
        if (point < 0 || point > moves.size()) {
            throw BadField("bookmarks");
        }
        history.bookmarks.insert(point);
    }
    return history;
}

/// Text editors on Windows save JSON as UTF-16 too.
QString decodeDocument(const QByteArray& bytes)
{
    return QStringDecoder(
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8))(bytes);
}

} // namespace

QJsonObject headOf(const SavedGame& saved)
{
    const History& history = saved.game.history();
    QJsonArray bookmarks;
    for (const int point : history.bookmarks) {
        bookmarks.append(point);
    }
    QJsonObject head{{"format", "tokisuji"},
                     {"version", gameFileVersion},
                     {"cursor", history.cursor},
                     {"bookmarks", bookmarks},
                     {"elapsedMs", qint64{saved.elapsed.count()}},
                     {"hints", saved.hints}};
    const FieldWriter field{head};
    field("givens", saved.game.start().givens);
    field("startDigits", saved.game.start().digits);
    field("startRemoved", saved.game.start().removed);
    return head;
}

GameReading gameFromJson(const QJsonObject& object)
{
    const FieldReader field{object};
    try {
        if (const qint64 version = field.number("version", 1, largestCount);
            version > gameFileVersion) {
            return Fault{Formats::tr("This game was saved by a newer Tokisuji (format %1; this "
                                     "one reads up to %2).")
                             .arg(version)
                             .arg(gameFileVersion)};
        }
        std::optional<Game> game = Game::startingFrom(startFromJson(field), historyFromJson(field));
        if (!game) {
            return Fault{Formats::tr("The saved puzzle does not have exactly one solution.")};
        }
        return SavedGame{
            std::move(*game),
            std::chrono::milliseconds(field.number("elapsedMs", 0, longestPlay.count())),
            static_cast<int>(field.number("hints", 0, largestCount))};
    } catch (const BadField& bad) {
        return Fault{Formats::tr("The saved game is damaged: “%1” is missing or wrong.")
                         .arg(QString::fromUtf8(bad.what()))};
    }
}

bool isGameFile(QIODevice& device)
{
    constexpr qint64 lookAhead = qint64{64} * 1024;
    static const QRegularExpression signature(QStringLiteral(R"("format"\s*:\s*"tokisuji")"));
    return signature.match(decodeDocument(device.peek(lookAhead))).hasMatch();
}

GameReading readGameFile(QIODevice& device)
{
    const QByteArray bytes = device.read(largestGameFile + 1);
    if (bytes.size() > largestGameFile) {
        return Fault{Formats::tr("The saved game is larger than %1 MiB.").arg(largestGameFileMiB)};
    }
    QJsonParseError error;
    const QJsonObject object =
        QJsonDocument::fromJson(decodeDocument(bytes).toUtf8(), &error).object();
    if (error.error != QJsonParseError::NoError) {
        return Fault{Formats::tr("The saved game is damaged: it is not valid JSON at byte %1.")
                         .arg(error.offset)};
    }
    return gameFromJson(object);
}

QString writeGameFile(const SavedGame& saved, const QString& path)
{
    QJsonArray moves;
    for (const Move& move : saved.game.history().moves) {
        moves.append(toJson(move));
    }
    QJsonObject object = headOf(saved);
    object["moves"] = moves;
    return writeAtomically(
        path, [&](QIODevice& file) { return file.write(QJsonDocument(object).toJson()) >= 0; });
}

} // namespace tokisuji

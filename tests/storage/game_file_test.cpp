#include "core/formats/game_file.h"
#include "core/formats/source.h"
#include "tests/storage/first_versions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace tokisuji {
namespace {

GameReading readGameAt(const QString& path)
{
    return readGameFile(*Source::file(path).device);
}

QString faultAfterSetting(const char* key, const QJsonValue& value)
{
    QJsonObject object =
        QJsonDocument::fromJson(contentOf(fixturePath("game-v1.tokisuji"))).object();
    object[key] = value;
    const GameReading reading = gameFromJson(object);
    return std::holds_alternative<Fault>(reading) ? std::get<Fault>(reading).cause : "accepted";
}

TEST(GameFile, TheFirstVersionOpensWhole)
{
    const auto saved = std::get<SavedGame>(readGameAt(fixturePath("game-v1.tokisuji")));
    expectTheFixtureGame(saved);
    EXPECT_EQ(saved.elapsed.count(), 5837);
}

TEST(GameFile, EveryKindOfMoveSurvivesARoundTrip)
{
    const auto saved = std::get<SavedGame>(readGameAt(fixturePath("game-v1.tokisuji")));
    std::set<std::size_t> kinds;
    for (const Move& move : saved.game.history().moves) {
        kinds.insert(move.index());
    }
    EXPECT_EQ(kinds.size(), std::variant_size_v<Move>);

    const QTemporaryDir folder;
    ASSERT_EQ(writeGameFile(saved, folder.filePath("解き筋 1.tokisuji")), "");
    expectTheFixtureGame(std::get<SavedGame>(readGameAt(folder.filePath("解き筋 1.tokisuji"))));
}

TEST(GameFile, ANewerVersionIsRefusedAsSuch)
{
    EXPECT_THAT(faultAfterSetting("version", 2), Mentions("newer Tokisuji"));
}

TEST(GameFile, ADamagedFieldIsNamed)
{
    EXPECT_THAT(faultAfterSetting("cursor", 17), Mentions("“cursor”"));
    EXPECT_THAT(faultAfterSetting("bookmarks", QJsonArray{-1}), Mentions("“bookmarks”"));
    EXPECT_THAT(faultAfterSetting("moves", 3), Mentions("“moves”"));
    EXPECT_THAT(faultAfterSetting("elapsedMs", -1), Mentions("“elapsedMs”"));
    EXPECT_THAT(faultAfterSetting("startDigits", QString(81, u'.')), Mentions("“startDigits”"));
    EXPECT_THAT(faultAfterSetting("givens", ambiguousGivens), Mentions("exactly one solution"));
    const auto withMove = [](const char* json) {
        return faultAfterSetting("moves", QJsonArray{QJsonDocument::fromJson(json).object()});
    };
    EXPECT_THAT(withMove(R"({"type": "fly"})"), Mentions("“type”"));
    EXPECT_THAT(withMove(R"({"type": "digit", "cells": ["r1c3"], "digit": 10})"),
                Mentions("“digit”"));
    EXPECT_THAT(withMove(R"({"type": "erase", "cells": ["r0c3"]})"), Mentions("“cells”"));
}

TEST(GameFile, OneWrappedInOtherTextIsNotTakenForBarePuzzles)
{
    EXPECT_TRUE(
        isGameFile(*Source::text("```\n" + contentOf(fixturePath("game-v1.tokisuji"))).device));
}

TEST(GameFile, ATruncatedFileIsAFault)
{
    const QByteArray whole = contentOf(fixturePath("game-v1.tokisuji"));
    const GameReading reading = readGameFile(*Source::text(whole.left(whole.size() / 2)).device);
    EXPECT_THAT(std::get<Fault>(reading).cause, Mentions("not valid JSON"));
}

} // namespace
} // namespace tokisuji

#include "core/library/library.h"
#include "core/library/schema.h"
#include "tests/storage/first_versions.h"

#include <QTemporaryDir>

namespace tokisuji {
namespace {

using namespace std::chrono_literals;

class LibraryFolder : public testing::Test {
protected:
    void installFixture() const { writeFile(path, contentOf(fixturePath("library-v1.sqlite"))); }
    void runSql(const QString& sql) const { Database(path, Database::Access::ReadWrite).run(sql); }

    void expectSetAsideUnchanged() const
    {
        const QByteArray before = contentOf(path);
        const Library library(folder.path());
        EXPECT_TRUE(library.isOnDisk());
        EXPECT_THAT(library.openingNotice(), Mentions("damaged-2.sqlite"));
        EXPECT_THAT(library.games().ids(), testing::IsEmpty());
        EXPECT_TRUE(contentOf(folder.filePath("damaged-2.sqlite")) == before);
        EXPECT_EQ(contentOf(folder.filePath("damaged-1.sqlite")), "earlier");
    }

    void SetUp() override { writeFile(folder.filePath("damaged-1.sqlite"), "earlier"); }

    QTemporaryDir folder;
    QString path = folder.filePath("library.sqlite");
};

TEST_F(LibraryFolder, TheFirstVersionOpensWhole)
{
    installFixture();
    const Library library(folder.path());
    EXPECT_EQ(library.openingNotice(), "");
    const std::vector<GameId> ids = library.games().ids();
    ASSERT_EQ(ids.size(), 4);
    expectTheFixtureGame(library.games().open(ids[0]).saved);
    EXPECT_EQ(library.games().find(Daily{QDate(2026, 12, 25)}), ids[2]);

    const std::vector<Collection> collections = library.collections().all();
    ASSERT_EQ(collections.size(), 1);
    EXPECT_EQ(collections[0].name, "club.txt");
    EXPECT_TRUE(library.collections().puzzle({collections[0].id, 2}));
    EXPECT_EQ(library.games().find(InCollection{collections[0].id, 0}), ids[3]);
    EXPECT_TRUE(library.games().open(ids[3]).saved.game.sheet().isSolved());
    EXPECT_EQ(library.statistics(Level::Medium).best, 3028ms);
}

TEST_F(LibraryFolder, SavesAHistoryThatWasRewritten)
{
    const Library library(folder.path());
    History expected;
    {
        OpenGame open{{gameOf(pairPosition)}, Imported{}};
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            Game& game = open.saved.game;
            if (random.below(4) == 0) {
                game.seek(game.history().cursor - random.below(4));
            } else {
                game.play(ToggleMark{cellsNamed("r1c3"), Digit::fromIndex(random.below(9))});
            }
            library.games().save(open);
        }
        expected = open.saved.game.history();
    }
    EXPECT_TRUE(library.games().open(library.games().ids().at(0)).saved.game.history() == expected);
}

TEST_F(LibraryFolder, ANewerVersionIsRefusedUntouched)
{
    installFixture();
    runSql("PRAGMA user_version = 1000");
    const QByteArray before = contentOf(path);
    {
        const Library library(folder.path());
        EXPECT_FALSE(library.isOnDisk());
        EXPECT_THAT(library.openingNotice(), Mentions("newer Tokisuji"));
        OpenGame open{{gameOf(pairPosition)}, Imported{}};
        library.games().save(open);
    }
    EXPECT_TRUE(contentOf(path) == before);
}

TEST_F(LibraryFolder, AFileThatIsNoDatabaseIsSetAside)
{
    writeFile(path, QByteArray(5000, 'x'));
    expectSetAsideUnchanged();
}

TEST_F(LibraryFolder, ADatabaseWithDamagedPagesIsSetAside)
{
    writeFile(
        path,
        contentOf(fixturePath("library-v1.sqlite")).replace(12288, 8192, QByteArray(8192, 'x')));
    expectSetAsideUnchanged();
}

TEST_F(LibraryFolder, ADatabaseThatLacksATableIsSetAside)
{
    installFixture();
    runSql("DROP TABLE moves");
    expectSetAsideUnchanged();
}

TEST_F(LibraryFolder, AMigrationKeepsTheDataOrChangesNothing)
{
    installFixture();
    const Database database(path, Database::Access::ReadWrite);
    Migrations migrations = libraryMigrations();
    migrations.push_back({"ALTER TABLE games ADD COLUMN note TEXT", "NOT SQL"});
    EXPECT_THROW(migrate(database, migrations), LibraryError);
    EXPECT_EQ(schemaVersionOf(database), 1);

    migrations.back().removeLast();
    migrate(database, migrations);
    EXPECT_EQ(schemaVersionOf(database), migrations.size());
    EXPECT_EQ(database.value("SELECT count(*) FROM games WHERE note IS NULL").toInt(), 4);
}

TEST_F(LibraryFolder, AnOpenGameIsClosedToOtherCopies)
{
    installFixture();
    const Library first(folder.path());
    const Library second(folder.path());
    const GameId id = first.games().ids().front();
    {
        const OpenGame open = first.games().open(id);
        EXPECT_THROW(second.games().open(id), LibraryError);
        EXPECT_THROW(second.games().remove(id), LibraryError);
    }
    expectTheFixtureGame(second.games().open(id).saved);
}

TEST_F(LibraryFolder, StatisticsCountSolvedGamesByLevel)
{
    const Library library(folder.path());
    for (const int seconds : {50, 10, 0, 90, 20}) {
        OpenGame open{{gameOf(pairPosition), 1h, 2}, Imported{}};
        if (seconds > 0) {
            open.solvedIn = std::chrono::seconds(seconds);
        }
        library.games().save(open);
    }
    const Statistics medium = library.statistics(Level::Medium);
    EXPECT_EQ(medium.solved, 4);
    EXPECT_EQ(medium.best, 10s);
    EXPECT_EQ(medium.median, 35s);
    EXPECT_EQ(medium.hints, 8);
    EXPECT_EQ(library.statistics(Level::Easy).solved, 0);
}

TEST_F(LibraryFolder, ACollectionImportedTwiceIsKeptOnceAndItsNameIsOnlyText)
{
    const Library library(folder.path());
    const QString name = "'); DROP TABLE games; --";
    const CollectionId id = library.collections().add(name, {pairPosition, hiddenPairPosition});
    EXPECT_EQ(library.collections().add("again", {pairPosition, hiddenPairPosition}), id);
    EXPECT_EQ(library.collections().all().at(0).name, name);
    EXPECT_TRUE(library.collections().puzzle({id, 1}) == stateOf(hiddenPairPosition));
    EXPECT_FALSE(library.collections().puzzle({id, 2}));
    library.collections().remove(id);
    EXPECT_FALSE(library.collections().puzzle({id, 1}));
}

} // namespace
} // namespace tokisuji

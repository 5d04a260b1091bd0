#include "core/library/schema.h"

namespace tokisuji {
namespace {

QStringList tablesOf(const Database& database)
{
    QStringList tables;
    for (QSqlQuery row = database.run("SELECT name FROM sqlite_master WHERE type = 'table' AND "
                                      "name NOT LIKE 'sqlite%' ORDER BY name");
         row.next();) {
        tables << row.value(0).toString();
    }
    return tables;
}

} // namespace

const Migrations& libraryMigrations()
{
    static const Migrations migrations{
        {
            R"(CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            head TEXT NOT NULL,         -- a .tokisuji object without its moves
            source TEXT NOT NULL,       -- generated, imported, daily or collection
            daily TEXT,                 -- ISO date
            collection INTEGER,
            collection_index INTEGER,   -- from 0
            played_at INTEGER NOT NULL, -- milliseconds since 1970
            solved_ms INTEGER,          -- the time taken when first solved
            -- Derived from the head and the moves, so that lists need no replay.
            position TEXT NOT NULL,     -- a library line
            level TEXT,
            finished INTEGER NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            hints INTEGER NOT NULL))",
            "CREATE INDEX games_by_collection ON games (collection, collection_index)",
            R"(CREATE TABLE moves (
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,    -- from 0
            move TEXT NOT NULL,         -- as in a .tokisuji file
            PRIMARY KEY (game, number)) WITHOUT ROWID)",
            R"(CREATE TABLE collections (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            size INTEGER NOT NULL,
            digest TEXT NOT NULL UNIQUE))",
            R"(CREATE TABLE collection_puzzles (
            collection INTEGER NOT NULL,
            number INTEGER NOT NULL,    -- from 0
            position TEXT NOT NULL,     -- a library line
            PRIMARY KEY (collection, number)) WITHOUT ROWID)",
        },
        {
            R"(CREATE TABLE progress (
            technique TEXT PRIMARY KEY,
            hints INTEGER NOT NULL,     -- hints whose hardest step it was
            tried INTEGER NOT NULL,     -- practice positions
            correct INTEGER NOT NULL) WITHOUT ROWID)",
        }};
    return migrations;
}

int schemaVersionOf(const Database& database)
{
    return database.value("PRAGMA user_version").toInt();
}

void migrate(const Database& database, const Migrations& migrations)
{
    if (schemaVersionOf(database) >= std::ssize(migrations)) {
        return;
    }
    database.transaction([&] {
        // Read again under the lock: another copy may have migrated meanwhile.
        for (int version = schemaVersionOf(database); version < std::ssize(migrations); ++version) {
            for (const QString& statement : migrations[version]) {
                database.run(statement);
            }
            database.run(QStringLiteral("PRAGMA user_version = %1").arg(version + 1));
        }
    });
}

void checkIntegrity(const Database& database, const Migrations& migrations)
{
    // One snapshot, or another copy could create the tables between two of these reads.
    database.run("BEGIN");
    const int version = schemaVersionOf(database);
    bool intact = version >= 0 && version <= std::ssize(migrations) &&
                  database.value("PRAGMA quick_check(1)") == "ok";
    if (intact) {
        const Database model(":memory:", Database::Access::ReadWrite);
        migrate(model, {migrations.begin(), migrations.begin() + version});
        intact = tablesOf(database) == tablesOf(model);
    }
    database.run("COMMIT");
    if (!intact) {
        throw LibraryError(Storage::tr("The library failed its integrity check."),
                           LibraryError::Kind::Damaged);
    }
}

} // namespace tokisuji

#pragma once

#include "core/library/database.h"

#include <QStringList>

#include <vector>

namespace tokisuji {

/// Entry N holds the statements that take a database from version N to N + 1.
using Migrations = std::vector<QStringList>;

/// Released entries never change: a new schema is a new entry at the end.
const Migrations& libraryMigrations();

int schemaVersionOf(const Database& database);

/// Brings the database to the last version, in one transaction.
void migrate(const Database& database, const Migrations& migrations);

/// Throws a Damaged error unless the database is intact and has the tables of its version.
void checkIntegrity(const Database& database, const Migrations& migrations);

} // namespace tokisuji

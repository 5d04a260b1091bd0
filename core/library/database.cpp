#include "core/library/database.h"

#include <QSqlError>
#include <QUuid>

namespace tokisuji {
namespace {

LibraryError errorOf(const QSqlError& error)
{
    // SQLite's result codes. The low byte is the primary code.
    constexpr int badStatement = 1; // such as a missing table
    constexpr int corrupt = 11;
    constexpr int full = 13;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() % 256;
    if (code == full) {
        return LibraryError(Storage::tr("The disk is full."));
    }
    const bool damaged = code == badStatement || code == corrupt || code == notADatabase;
    return LibraryError(Storage::tr("SQLite reports: %1.").arg(error.databaseText()),
                        damaged ? LibraryError::Kind::Damaged : LibraryError::Kind::Other);
}

} // namespace

Database::Database(const QString& path, Access access) : name_(QUuid::createUuid().toString())
{
    QSqlError error;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), name_);
        database.setDatabaseName(path);
        database.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=3000") +
                                   (access == Access::ReadOnly ? ";QSQLITE_OPEN_READONLY" : ""));
        if (database.open()) {
            return;
        }
        error = database.lastError();
    }
    QSqlDatabase::removeDatabase(name_);
    throw errorOf(error);
}

Database::~Database()
{
    QSqlDatabase::removeDatabase(name_);
}

QSqlQuery Database::prepare(const QString& sql) const
{
    QSqlQuery query(connection());
    query.setForwardOnly(true);
    if (!query.prepare(sql)) {
        throw errorOf(query.lastError());
    }
    return query;
}

void Database::execute(QSqlQuery& query, const QVariantList& values)
{
    for (int i = 0; i < values.size(); ++i) {
        query.bindValue(i, values[i]);
    }
    if (!query.exec()) {
        throw errorOf(query.lastError());
    }
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query = prepare(sql);
    execute(query, values);
    return query;
}

QVariant Database::value(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query = run(sql, values);
    return query.next() ? query.value(0) : QVariant();
}

void Database::transaction(const std::function<void()>& work) const
{
    // IMMEDIATE waits for another copy's write now, where a later upgrade would fail at once.
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        connection().rollback();
        throw;
    }
}

} // namespace tokisuji

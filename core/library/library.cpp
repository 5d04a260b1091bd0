#include "core/library/library.h"

#include "core/library/schema.h"

#include <QDir>
#include <QFileInfo>

namespace tokisuji {
namespace {

/// Looks without writing, so that a file that is refused stays exactly as it was.
void inspectLibraryFile(const QString& path)
{
    const Database database(path, Database::Access::ReadOnly);
    const int version = schemaVersionOf(database);
    const auto newest = std::ssize(libraryMigrations());
    if (version > newest) {
        throw LibraryError(Storage::tr("The library is from a newer Tokisuji (version %1; this one "
                                       "reads up to %2), and has been left untouched.")
                               .arg(version)
                               .arg(newest));
    }
    checkIntegrity(database, libraryMigrations());
}

/// Renames the file, with its write-ahead log, to a name that is free. Returns that name.
QString setAside(const QString& path)
{
    QString target;
    for (int number = 1; target.isEmpty() || QFileInfo::exists(target); ++number) {
        target = QFileInfo(path).dir().filePath(QStringLiteral("damaged-%1.sqlite").arg(number));
    }
    for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
        if (QFileInfo::exists(path + suffix) && !QFile::rename(path + suffix, target + suffix)) {
            throw LibraryError(
                Storage::tr("The library %1 is damaged, and could not be set aside.").arg(path));
        }
    }
    return target;
}

} // namespace

Library::Library(const QString& folder)
{
    try {
        openOnDisk(folder);
        folder_ = folder;
    } catch (const LibraryError& error) {
        notice_ = error.cause();
        database_ = std::make_unique<Database>(":memory:", Database::Access::ReadWrite);
        migrate(*database_, libraryMigrations());
    }
}

void Library::openOnDisk(const QString& folder)
{
    if (!QDir().mkpath(folder) || !QFileInfo(folder).isWritable()) {
        throw LibraryError(Storage::tr("The folder %1 is full or read-only.").arg(folder));
    }
    // Copies that start together take turns, or both might create the file or set it aside.
    QLockFile turn(folder + "/opening.lock");
    constexpr int patienceMs = 10000;
    turn.tryLock(patienceMs);

    const QString path = folder + "/library.sqlite";
    try {
        if (QFileInfo::exists(path)) {
            inspectLibraryFile(path);
        }
    } catch (const LibraryError& error) {
        if (error.kind() != LibraryError::Kind::Damaged) {
            throw;
        }
        notice_ = Storage::tr("The library was damaged, so a new one has been started. The old "
                              "file is kept as %1.")
                      .arg(setAside(path));
    }
    database_ = std::make_unique<Database>(path, Database::Access::ReadWrite);
    // A commit is in the log before it returns, so a killed process loses nothing, and no move
    // waits for the disk. A power cut can lose the last moves, but cannot damage the file.
    database_->run("PRAGMA journal_mode = WAL");
    database_->run("PRAGMA synchronous = NORMAL");
    migrate(*database_, libraryMigrations());
}

} // namespace tokisuji

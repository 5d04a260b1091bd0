#include "ui/window/library_backups.h"

#include "ui/dialogs/prompts.h"
#include "ui/text/lists.h"

#include <QFileDialog>

namespace tokisuji {
namespace {

QString backupFilter()
{
    return LibraryBackups::tr("Tokisuji libraries (*.sqlite)");
}

} // namespace

void LibraryBackups::backUp()
{
    const QString path =
        askWhereToSave(&window_, tr("Back up the library"), backupFilter(),
                       "tokisuji-" + QDate::currentDate().toString(Qt::ISODate) + ".sqlite");
    if (path.isEmpty()) {
        return;
    }
    session_.save();
    try {
        library_.backUp(path);
    } catch (const LibraryError& error) {
        banner_.tell(tr("The library was not backed up. %1").arg(error.cause()),
                     Banner::Tone::Problem);
        return;
    }
    const QString done = tr("The library is backed up as %1.").arg(path);
    if (session_.hasUnsavedMoves()) {
        banner_.tell(joinSentences({done, tr("The latest moves of this game are not in it.")}),
                     Banner::Tone::Problem);
    } else {
        banner_.tell(done, Banner::Tone::Note);
    }
}

void LibraryBackups::restore()
{
    const QString path =
        QFileDialog::getOpenFileName(&window_, tr("Restore the library"), {}, backupFilter());
    if (path.isEmpty() ||
        !confirm(&window_,
                 tr("Replace all your games, collections and statistics with those in %1? A backup "
                    "of the present ones will be kept.")
                     .arg(QFileInfo(path).fileName()),
                 tr("Restore")) ||
        !switcher_.mayLeaveGame()) {
        return;
    }
    try {
        const QString kept = session_.restoreLibrary(path);
        shelf_.forget();
        emit libraryChanged();
        const QString done =
            tr("The library is restored. What it held before is kept as %1.").arg(kept);
        if (const QString& problem = session_.resumeProblem(); !problem.isEmpty()) {
            banner_.tell(joinSentences({done, problem}), Banner::Tone::Problem);
        } else {
            banner_.tell(done, Banner::Tone::Note);
        }
    } catch (const LibraryError& error) {
        banner_.tell(tr("The library was not restored. %1").arg(error.cause()),
                     Banner::Tone::Problem);
    }
}

} // namespace tokisuji

#pragma once

#include "ui/dialogs/library_dialog.h"
#include "ui/window/classroom.h"
#include "ui/window/file_opener.h"

namespace tokisuji {

/// Shows the library, and follows up what the player picks in it.
class LibraryBrowser : public QObject {
    Q_OBJECT

public:
    LibraryBrowser(GameSwitcher& switcher, CollectionPlay& collections, FileOpener& files,
                   Classroom& classroom, GameSession& session, const Library& library, Shelf& shelf,
                   const Settings& settings, Banner& banner, QWidget& window)
        : switcher_(switcher), collections_(collections), files_(files), classroom_(classroom),
          session_(session), library_(library), shelf_(shelf), settings_(settings), banner_(banner),
          window_(window)
    {
    }

    void browse(LibraryDialog::Page page);

signals:
    /// A collection may have another order now, or be gone.
    void libraryChanged();

private:
    void review(GameId id);

    GameSwitcher& switcher_;
    CollectionPlay& collections_;
    FileOpener& files_;
    Classroom& classroom_;
    GameSession& session_;
    const Library& library_;
    Shelf& shelf_;
    const Settings& settings_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

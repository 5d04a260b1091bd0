#pragma once

#include "ui/session/shelf.h"
#include "ui/window/game_switcher.h"

namespace tokisuji {

/// Writes the whole library to a file, and reads it back.
class LibraryBackups : public QObject {
    Q_OBJECT

public:
    LibraryBackups(GameSwitcher& switcher, GameSession& session, const Library& library,
                   Shelf& shelf, Banner& banner, QWidget& window)
        : switcher_(switcher), session_(session), library_(library), shelf_(shelf), banner_(banner),
          window_(window)
    {
    }

    void backUp();
    void restore();

signals:
    void libraryChanged();

private:
    GameSwitcher& switcher_;
    GameSession& session_;
    const Library& library_;
    Shelf& shelf_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

#pragma once

#include "core/import/source.h"
#include "ui/window/collection_play.h"
#include "ui/window/puzzle_opener.h"

namespace tokisuji {

/// Reads a file, a picture or a paste. One puzzle is played, and several become a collection.
class FileOpener {
    Q_DECLARE_TR_FUNCTIONS(FileOpener)

public:
    FileOpener(PuzzleOpener& opener, CollectionPlay& collections, GameSession& session,
               const Library& library, Settings& settings, Banner& banner, QWidget& window)
        : opener_(opener), collections_(collections), session_(session), library_(library),
          settings_(settings), banner_(banner), window_(window)
    {
    }

    void chooseFile();
    void choosePicture();
    void open(const Source& source);

private:
    bool openPuzzles(const Source& source);

    PuzzleOpener& opener_;
    CollectionPlay& collections_;
    GameSession& session_;
    const Library& library_;
    Settings& settings_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

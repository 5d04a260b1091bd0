#pragma once

#include "core/formats/record.h"
#include "ui/window/typed_puzzles.h"

namespace tokisuji {

/// Makes a game of one puzzle that has been read, or says why it cannot be played.
class PuzzleOpener {
    Q_DECLARE_TR_FUNCTIONS(PuzzleOpener)

public:
    PuzzleOpener(GameSwitcher& switcher, TypedPuzzles& typed, GameSession& session,
                 const Library& library, Banner& banner, QWidget& window)
        : switcher_(switcher), typed_(typed), session_(session), library_(library), banner_(banner),
          window_(window)
    {
    }

    /// Goes back to an unfinished game of the puzzle, if there is one. Only a file does so unasked.
    /// `name` is that of its source. Throws LibraryError.
    bool open(const Record& record, const QString& name, bool isFromFile);

private:
    /// `where` introduces the complaint if the puzzle has no solution.
    bool start(const Record& record, const QString& where);

    GameSwitcher& switcher_;
    TypedPuzzles& typed_;
    GameSession& session_;
    const Library& library_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

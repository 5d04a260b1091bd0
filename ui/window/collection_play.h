#pragma once

#include "ui/session/shelf.h"
#include "ui/window/game_switcher.h"

namespace tokisuji {

/// Goes from puzzle to puzzle of a collection, in the order that the library shows it in.
class CollectionPlay {
    Q_DECLARE_TR_FUNCTIONS(CollectionPlay)

public:
    CollectionPlay(GameSwitcher& switcher, const GameSession& session, const Library& library,
                   const Shelf& shelf, Banner& banner, QWidget& window)
        : switcher_(switcher), session_(session), library_(library), shelf_(shelf), banner_(banner),
          window_(window)
    {
    }

    /// The puzzle beside the game in hand.
    std::optional<InCollection> neighbour(Shelf::Way way) const;
    void playNeighbour(Shelf::Way way);
    /// Goes on to the first puzzle from `place` that can be solved. Throws LibraryError.
    bool play(InCollection place, Shelf::Way way = Shelf::Way::Forward);
    /// The same, from the player's place in the collection.
    bool goOnWith(CollectionId id) { return play(shelf_.placeIn(id)); }

private:
    GameSwitcher& switcher_;
    const GameSession& session_;
    const Library& library_;
    const Shelf& shelf_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

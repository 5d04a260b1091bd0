#pragma once

#include "core/generate/workshop.h"
#include "ui/window/collection_play.h"

namespace tokisuji {

/// Makes puzzles to order, and plays what comes of it. Several become a collection.
class OrderedGames {
public:
    OrderedGames(GameSwitcher& switcher, CollectionPlay& collections, const Library& library,
                 const Settings& settings, Banner& banner, QWidget& window)
        : switcher_(switcher), collections_(collections), library_(library), settings_(settings),
          banner_(banner), window_(window)
    {
    }

    void play();

private:
    GameSwitcher& switcher_;
    CollectionPlay& collections_;
    const Library& library_;
    const Settings& settings_;
    Banner& banner_;
    QWidget& window_;
    /// As the player last set it.
    Workshop::Task task_;
};

} // namespace tokisuji

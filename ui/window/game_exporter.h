#pragma once

#include "ui/session/player.h"
#include "ui/widgets/banner.h"

namespace tokisuji {

/// The ways out for the game in hand: the clipboard, a file, paper.
class GameExporter : public QObject {
    Q_OBJECT

public:
    GameExporter(Player& player, Banner& banner, QWidget& window)
        : player_(player), banner_(banner), window_(window)
    {
    }

    void copy() const;
    void saveAs();
    void print();

private:
    Player& player_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

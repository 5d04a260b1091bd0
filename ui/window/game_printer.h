#pragma once

#include "core/library/home.h"
#include "ui/session/game_session.h"
#include "ui/widgets/banner.h"

namespace tokisuji {

/// Opens the print dialog, and keeps its choices for the next time.
class GamePrinter {
public:
    GamePrinter(const Home& home, const Library& library, const GameSession& session,
                const Settings& settings, Banner& banner, QWidget& window)
        : home_(home), library_(library), session_(session), settings_(settings), banner_(banner),
          window_(window)
    {
    }

    /// With the name of a recipe, its next issue.
    void print(const QString& recipe = {});
    QStringList recipeNames() const;

private:
    const Home& home_;
    const Library& library_;
    const GameSession& session_;
    const Settings& settings_;
    Banner& banner_;
    QWidget& window_;
};

} // namespace tokisuji

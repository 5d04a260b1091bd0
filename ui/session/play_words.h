#pragma once

#include "core/play/game.h"

#include <QCoreApplication>

namespace tokisuji {

/// The translation context of what the window says about the game.
class Play {
    Q_DECLARE_TR_FUNCTIONS(Play)
};

QString levelLabelOf(const Game& game);

} // namespace tokisuji

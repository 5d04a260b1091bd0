#pragma once

#include "core/library/library.h"

namespace tokisuji {

/// What a window opens with.
struct FirstGame {
    OpenGame game;
    /// The library has no games yet.
    bool isFirstEver = false;
    /// Why the last game could not be resumed; normally empty.
    QString problem;
};

/// The last game that no other copy has open, or else a new one of `level`, up to hard.
FirstGame firstGameIn(const Library& library, Level level);

} // namespace tokisuji

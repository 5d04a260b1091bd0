#pragma once

#include "core/library/library.h"

namespace tokisuji {

/// Keeps a game in the library, and knows when that has failed. It never throws.
class Autosave {
public:
    explicit Autosave(Library& library) : library_(library) {}

    /// Thinking time is saved too, every few seconds.
    static bool isDue(const OpenGame& game, std::chrono::milliseconds elapsed);
    void save(OpenGame& game);
    /// Why games are not being saved; empty while they are.
    QString problem() const;
    bool hasUnsavedMoves(const OpenGame& game) const;

    /// The stored game, if it is to be discarded once the player has left it.
    std::optional<GameId> clutterIn(const OpenGame& game) const;
    void discard(GameId id);

private:
    Library& library_;
    QString lastFailure_;
};

} // namespace tokisuji

#include "ui/session/autosave.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// A puzzle that was looked at and left, and can be had again, would only clutter the library.
bool isWorthKeeping(const OpenGame& game)
{
    const std::vector<Move>& moves = game.saved.game.history().moves;
    return std::holds_alternative<Imported>(game.origin) ||
           !std::ranges::all_of(
               moves, [](const Move& move) { return std::holds_alternative<FillMarks>(move); });
}

} // namespace

bool Autosave::isDue(const OpenGame& game, std::chrono::milliseconds elapsed)
{
    using namespace std::chrono_literals;
    return elapsed - game.saved.elapsed >= 5s;
}

void Autosave::save(OpenGame& game)
{
    library_.retryWriting();
    try {
        library_.games().save(game);
        lastFailure_.clear();
    } catch (const LibraryError& error) {
        lastFailure_ = error.cause();
    }
}

QString Autosave::problem() const
{
    return library_.isOnDisk() ? lastFailure_ : library_.openingNotice();
}

bool Autosave::hasUnsavedMoves(const OpenGame& game) const
{
    const std::vector<Move>& moves = game.saved.game.history().moves;
    return !moves.empty() && (library_.isInMemory() || moves != game.slot.storedMoves);
}

std::optional<GameId> Autosave::clutterIn(const OpenGame& game) const
{
    // Without its lock, the stored game may have been played in another copy meanwhile.
    const bool isOurs = game.slot.lock || library_.isInMemory();
    return isOurs && !isWorthKeeping(game) ? game.slot.id : std::nullopt;
}

void Autosave::discard(GameId id)
{
    try {
        library_.games().remove(id);
    } catch (const LibraryError& error) {
        qInfo("An untouched game stays in the library: %s", error.what());
    }
}

} // namespace tokisuji

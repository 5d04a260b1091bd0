#include "ui/session/first_game.h"

#include "core/generate/generator.h"

#include <algorithm>

namespace tokisuji {
namespace {

std::optional<OpenGame> lastFreeGameIn(const GameStore& games)
{
    for (const GameId id : games.ids()) {
        try {
            return games.open(id);
        } catch (const LibraryError& error) {
            if (error.kind() != LibraryError::Kind::InUse) {
                throw;
            }
        }
    }
    return std::nullopt;
}

} // namespace

FirstGame firstGameIn(const Library& library, Level level)
{
    bool isFirstEver = false;
    QString problem;
    try {
        isFirstEver = library.isOnDisk() && library.games().ids().empty();
        if (std::optional<OpenGame> last = lastFreeGameIn(library.games())) {
            return {std::move(*last), false, {}};
        }
    } catch (const LibraryError& error) {
        problem = error.cause();
    }
    // No window is up yet, and the higher levels can take seconds to make.
    const Grid puzzle = generate(std::min(level, Level::Hard), Random(freshSeed()));
    return {{{Game::of(puzzle)}, Generated{}}, isFirstEver, problem};
}

} // namespace tokisuji

#pragma once

#include "core/play/game.h"
#include "ui/session/background.h"

namespace tokisuji {

/// Finds, off the interface thread, what a game cannot know at once. Each call drops the search
/// that the one before began, and starts none if the game knows already.
class Grader {
public:
    void findLevel(const Game& game, std::function<void(Level)> found);
    /// `found` gets a settled copy of the game.
    void findMistakes(const Game& game, std::function<void(const Game&)> found);

private:
    Background level_;
    Background mistakes_;
};

} // namespace tokisuji

#include "ui/session/grader.h"

#include "core/hints/grade.h"

namespace tokisuji {

void Grader::findLevel(const Game& game, std::function<void(Level)> found)
{
    level_.cancel();
    if (game.level() || game.hasSeveralSolutions()) {
        return;
    }
    level_.start([found = std::move(found), puzzle = game.puzzle()](const std::stop_token& stop) {
        return [found, level = levelOf(Position(puzzle), stop)] { found(level); };
    });
}

void Grader::findMistakes(const Game& game, std::function<void(const Game&)> found)
{
    mistakes_.cancel();
    if (game.isSettled()) {
        return;
    }
    mistakes_.start([found = std::move(found), copy = game](const std::stop_token& stop) mutable {
        copy.settle(stop);
        return [found, copy] { found(copy); };
    });
}

} // namespace tokisuji

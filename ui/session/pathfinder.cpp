#include "ui/session/pathfinder.h"

#include "core/hints/shortest.h"
#include "ui/session/notice.h"
#include "ui/session/thinking.h"

namespace tokisuji {

Pathfinder::Pathfinder(Tutor& tutor) : tutor_(tutor)
{
    connect(&tutor.session(), &GameSession::gameReplaced, this, [this] { last_.reset(); });
}

void Pathfinder::walk()
{
    if (Thinking::putsOff(tutor_, [this] { walk(); })) {
        return;
    }
    const Game& game = tutor_.game();
    const Position board(stateWithoutMistakes(game));
    walkFrom(board.isFull() ? Position(game.puzzle()) : board);
}

void Pathfinder::walkFromBeginning()
{
    walkFrom(Position(tutor_.game().puzzle()));
}

void Pathfinder::walkFrom(const Position& start)
{
    tutor_.close();
    if (last_ && last_->tour()->start() == start && lastTechniques_ == tutor_.search().techniques) {
        tutor_.show(last_);
    } else {
        seek(start, [this, start](const Path& path) { show(start, path, 0); });
    }
}

void Pathfinder::seek(const Position& start, const std::function<void(const Path&)>& use)
{
    // Up to hard the search takes a moment, and no thread is started.
    if (!isSlowToSearch(start.rules())) {
        if (const Path path = shortestPath(start, narrowed(tutor_.search(), isBasic));
            !path.stuck) {
            use(path);
            return;
        }
    }
    Thinking::about(
        tutor_, [start, use, techniques = tutor_.search().techniques](const std::stop_token& stop) {
            return [use, path = shortestPath(start, {techniques, stop})] { use(path); };
        });
}

void Pathfinder::show(const Position& start, Path path, int step)
{
    if (path.steps.empty()) {
        path.stuck ? showStuck(tutor_) : tutor_.close();
        return;
    }
    Walkthrough opened(start, std::move(path), Position(tutor_.game().puzzle()));
    opened.tour.goToStep(step);
    last_ = std::make_shared<OpenWalkthrough>(std::move(opened));
    lastTechniques_ = tutor_.search().techniques;
    tutor_.show(last_);
}

} // namespace tokisuji

#include "ui/session/game_clock.h"

namespace tokisuji {

GameClock::GameClock()
{
    using namespace std::chrono_literals;
    ticker_.setInterval(250ms);
    connect(&ticker_, &QTimer::timeout, this, &GameClock::ticked);
}

std::chrono::milliseconds GameClock::elapsed() const
{
    return before_ + std::chrono::milliseconds(isRunning() ? running_.elapsed() : 0);
}

void GameClock::setRunning(bool running)
{
    if (!running) {
        stopAt(elapsed());
    } else if (!isRunning()) {
        running_.start();
        ticker_.start();
    }
}

void GameClock::stopAt(std::chrono::milliseconds time)
{
    before_ = time;
    running_.invalidate();
    ticker_.stop();
}

} // namespace tokisuji

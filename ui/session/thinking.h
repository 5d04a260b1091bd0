#pragma once

#include "ui/session/background.h"
#include "ui/session/tutor.h"

namespace tokisuji {

/// The wait for a search. Whatever closes it drops the result.
class Thinking : public Activity {
public:
    /// Runs `search` as a Background does.
    static void about(Tutor& tutor,
                      std::function<Background::Finish(const std::stop_token&)> search);
    /// While the board's mistakes are not known, the card says so, and `request` is put off.
    static bool putsOff(Tutor& tutor, const std::function<void()>& request);

    Card card(const Game& game, const Settings& settings) const override;

private:
    Background search_;
    /// The request that is put off is connected to this, and so goes with it.
    QObject waiter_;
};

/// On such a grid even the basic techniques could hold up the window.
inline bool isSlowToSearch(const Rules& rules)
{
    return rules.side() > classicSide || rules.hasClues();
}

} // namespace tokisuji

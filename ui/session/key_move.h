#pragma once

#include "ui/session/pathfinder.h"

namespace tokisuji {

/// Says that the shortest way found has no key step, or several.
class NoKeyMove : public Activity {
public:
    explicit NoKeyMove(int keySteps) : keySteps_(keySteps) {}

    int keySteps() const { return keySteps_; }
    Card card(const Game& game, const Settings& settings) const override;

private:
    int keySteps_;
};

/// Shows the one step that opens the puzzle, if there is one.
void showKeyMove(Tutor& tutor, Pathfinder& pathfinder);

} // namespace tokisuji

#pragma once

#include "ui/session/tutor.h"

namespace tokisuji {

/// Waits for the player to pick the candidate that "Why not?" is about.
class Asking : public Activity {
public:
    Card card(const Game& game, const Settings& settings) const override;
    std::optional<Scene> scene(const Sheet& sheet, Cell cursor) const override;
};

/// With a mistake in view, it asks about that.
void startAsking(Tutor& tutor);
void askWhyNot(Tutor& tutor, Candidate subject);

} // namespace tokisuji

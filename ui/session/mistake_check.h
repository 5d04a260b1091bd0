#pragma once

#include "ui/session/tutor.h"

namespace tokisuji {

/// Points out the mistakes on the board.
class OpenMistakes : public Activity {
public:
    explicit OpenMistakes(const Mistakes& mistakes) : mistakes_(mistakes) {}

    Card card(const Game& game, const Settings& settings) const override;
    std::optional<Scene> scene(const Sheet& sheet, Cell cursor) const override;
    std::optional<Help> help(const Game& game) const override;
    bool advance(Tutor& tutor) override;

private:
    Mistakes mistakes_;
};

void checkForMistakes(Tutor& tutor);
/// The moves undone can be redone.
void goBeforeMistake(Tutor& tutor);

/// False, with the mistakes shown if there are any, unless the board is ready for a search.
bool isReadyForHelp(Tutor& tutor);
/// The same, but while the mistakes are not known, `retry` is put off until they are.
bool mayHelpNow(Tutor& tutor, const std::function<void()>& retry);

} // namespace tokisuji

#include "ui/session/key_move.h"

#include "core/hints/shortest.h"
#include "core/step/proof.h"
#include "ui/session/mistake_check.h"
#include "ui/session/notice.h"
#include "ui/session/open_hint.h"
#include "ui/session/play_words.h"

namespace tokisuji {

Card NoKeyMove::card(const Game& /*game*/, const Settings& settings) const
{
    const Theme& theme = settings.theme();
    Card card = noteCard(Play::tr("No key move"),
                         keySteps_ == 0 ? Play::tr("Singles are enough to finish from here.")
                                        : Play::tr("No single step opens this puzzle. The "
                                                   "shortest way found takes %1 key steps.")
                                              .arg(keySteps_),
                         theme);
    if (keySteps_ > 0) {
        card.body += paragraph(Play::tr("The walkthrough marks each of them."), theme.ink);
    }
    card.primary = {Play::tr("Walk through the solution"), Card::Action::Walkthrough};
    return card;
}

void showKeyMove(Tutor& tutor, Pathfinder& pathfinder)
{
    if (!mayHelpNow(tutor, [&tutor, &pathfinder] { showKeyMove(tutor, pathfinder); })) {
        return;
    }
    const Position board(tutor.game().sheet().state());
    pathfinder.seek(board, [&tutor, &pathfinder, board](const Path& path) {
        if (path.stuck) {
            showStuck(tutor);
            return;
        }
        const std::vector<int> keys = keyStepsOf(path.steps);
        if (keys.size() != 1) {
            tutor.show(std::make_shared<NoKeyMove>(static_cast<int>(keys.size())));
            return;
        }
        const Step& key = path.steps[keys.front()];
        // Checking a nested net again could hold up the window.
        if (key.technique != Technique::NestedForcingNet && !findFlaw(key, board)) {
            tutor.show(std::make_shared<OpenHint>(Advice(tutor.game().sheet(), {{key}}),
                                                  OpenHint::Kind::KeyMove));
            return;
        }
        // It is not there to be seen until some easier steps are made.
        pathfinder.show(board, path, keys.front());
    });
}

} // namespace tokisuji

#include "ui/session/step_card.h"

#include "ui/session/play_words.h"
#include "ui/text/verdicts.h"

namespace tokisuji {

Card stepCard(const Tour& tour, const Settings& settings)
{
    Card card = tourCard(tour, settings.theme(), settings.get().showNotation);
    if (tour.stepCount() > 1) {
        card.kicker = Play::tr("Step %1 of %2").arg(tour.stepIndex() + 1).arg(tour.stepCount());
    }
    card.lesson = tour.isNameless() ? std::nullopt : std::optional(tour.step().technique);
    return card;
}

QString applyLabel(const Step& step)
{
    return step.place.empty() ? Play::tr("Erase (H)") : Play::tr("Write it in (H)");
}

QString whyStuck(const Game& game)
{
    return game.hasSeveralSolutions()
               ? Play::tr("This grid has several solutions, and the simple techniques decide "
                          "no more. Choose a digit that fits, and go on.")
               : stuckNotice();
}

void offerWayBack(Card& card, const Game& game)
{
    if (!game.mistakes().empty() && game.lastSoundPoint()) {
        card.links.push_back(
            {Play::tr("Go back to just before it"), Card::Action::GoBeforeMistake});
    }
}

} // namespace tokisuji

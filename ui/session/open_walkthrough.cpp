#include "ui/session/open_walkthrough.h"

#include "core/hints/shortest.h"
#include "core/play/skipping.h"
#include "ui/session/play_words.h"
#include "ui/session/step_card.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// Empty unless the step in view is a key step.
QString keyStepLabel(const Tour& tour)
{
    const std::vector<int> keys = keyStepsOf(tour.steps());
    const auto key = std::ranges::find(keys, tour.stepIndex());
    if (key == keys.end()) {
        return {};
    }
    return keys.size() == 1
               ? Play::tr("The key move, once you get this far")
               : Play::tr("Key step %1 of %2").arg(key - keys.begin() + 1).arg(keys.size());
}

} // namespace

Card OpenWalkthrough::card(const Game& game, const Settings& settings) const
{
    Card card = stepCard(walkthrough_.tour, settings);
    card.kicker = keyStepLabel(walkthrough_.tour);
    if (!walkthrough_.fromTheBeginning && walkthrough_.tour.atStart()) {
        card.kicker = card.kicker.isEmpty() ? Play::tr("From where you are") : card.kicker;
        card.links = {{Play::tr("Start from the beginning"), Card::Action::WalkFromBeginning}};
    }
    if (settings.get().showTools && !game.sheet().supposed) {
        card.links.push_back({Play::tr("Play on from here (Z)"), Card::Action::PlayOn});
    }
    if (walkthrough_.tour.atEnd()) {
        card.body +=
            paragraph(walkthrough_.stuck ? whyStuck(game) : Play::tr("That completes the grid."),
                      settings.theme().ink);
        card.primary = {Play::tr("Done"), Card::Action::Close};
    }
    return card;
}

std::optional<Scene> OpenWalkthrough::scene(const Sheet& sheet, Cell /*cursor*/) const
{
    const Tour& tour = walkthrough_.tour;
    Sheet marked = markedSheetOf(sheet.givens, tour.position());
    if (!walkthrough_.showsMarks()) {
        marked.notes = {};
    }
    return sceneOf(marked, tour.position(), tour.frame().figure);
}

std::optional<Help> OpenWalkthrough::help(const Game& /*game*/) const
{
    return Help{Help::Kind::Walkthrough};
}

bool OpenWalkthrough::advance(Tutor& tutor)
{
    tutor.steer(&Tour::forward);
    return true;
}

void walkToStep(Tutor& tutor, int index)
{
    if (tutor.isWalkthrough()) {
        tutor.steer([index](Tour& open) { open.goToStep(index); });
    }
}

void walkToRealStep(Tutor& tutor, int direction)
{
    const Walkthrough* open = tutor.walkthrough();
    if (const std::optional<int> step =
            open != nullptr ? open->realStepTowards(direction) : std::nullopt) {
        walkToStep(tutor, *step);
    }
}

void playOnFromWalkthrough(Tutor& tutor)
{
    if (const Walkthrough* open = tutor.walkthrough();
        open != nullptr && !tutor.game().sheet().supposed) {
        const SetPosition move = moveTo(open->tour.position());
        tutor.close();
        tutor.session().play(move);
    }
}

} // namespace tokisuji

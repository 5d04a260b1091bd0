#include "ui/session/open_nudge.h"

#include "ui/session/open_hint.h"
#include "ui/session/play_words.h"
#include "ui/text/names.h"

namespace tokisuji {

Card::Button OpenNudge::linkTo(About about)
{
    if (about == About::Cell) {
        return {Play::tr("Which cell?"), Card::Action::NudgeCell};
    }
    return {Play::tr("Which technique?"), Card::Action::NudgeTechnique};
}

Card OpenNudge::card(const Game& /*game*/, const Settings& settings) const
{
    const Theme& theme = settings.theme();
    const Technique technique = advice_.steps.front().technique;
    const bool aboutCell = about_ == About::Cell;
    const QString forCell = advice_.open ? Play::tr("A candidate can be erased from %1.")
                                         : Play::tr("The next digit can be found in %1.");
    Card card =
        noteCard(Play::tr("A nudge"),
                 aboutCell ? forCell.arg(stressed(nameOf(advice_.cellToWorkOn()), theme.accent))
                           : Play::tr("The technique to look for: %1.")
                                 .arg(stressed(nameOf(technique), theme.accent)),
                 theme);
    if (advice_.stepsInAll() > 1) {
        card.body +=
            paragraph(Play::tr("It takes %1 steps to reach the digit.").arg(advice_.stepsInAll()),
                      theme.faint);
    }
    card.lesson = aboutCell ? std::nullopt : std::optional(technique);
    card.links = {linkTo(aboutCell ? About::Technique : About::Cell)};
    card.primary = {Play::tr("Explain (H)"), Card::Action::Advance};
    return card;
}

std::optional<Scene> OpenNudge::scene(const Sheet& sheet, Cell /*cursor*/) const
{
    if (about_ != About::Cell) {
        return std::nullopt;
    }
    return Scene{sheet, {.pattern = {advice_.cellToWorkOn()}}};
}

std::optional<Cell> OpenNudge::cellInQuestion() const
{
    return about_ == About::Cell ? std::optional(advice_.cellToWorkOn()) : std::nullopt;
}

std::optional<Help> OpenNudge::help(const Game& /*game*/) const
{
    return Help{Help::Kind::Nudge, advice_.cellToWorkOn(), hardestOf(advice_.steps)};
}

bool OpenNudge::advance(Tutor& tutor)
{
    tutor.show(std::make_shared<OpenHint>(advice_));
    return true;
}

} // namespace tokisuji

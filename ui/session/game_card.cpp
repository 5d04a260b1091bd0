#include "ui/session/game_card.h"

#include "ui/session/first_minute.h"
#include "ui/session/learner.h"
#include "ui/session/open_nudge.h"
#include "ui/session/play_words.h"
#include "ui/session/tool_cards.h"
#include "ui/text/kinds.h"
#include "ui/text/names.h"

#include <algorithm>

namespace tokisuji {
namespace {

QString adviceFor(InputMode mode, const Preferences& preferences)
{
    if (preferences.digitFirst && mode != InputMode::Colour) {
        return Play::tr("Pick a key on the keypad, then click each cell to use it there. Enter "
                        "uses it in the selected cells.");
    }
    switch (mode) {
    case InputMode::Digit:
        return Play::tr("Select a cell and type its digit. Hold Ctrl to pencil in a mark instead.");
    case InputMode::Mark:
        return Play::tr("Type a digit to pencil it in or rub it out, or click its place in the "
                        "selected cell. Drag to mark many cells at once.");
    case InputMode::Corner:
        return Play::tr("Corner marks are your own notes, such as the two places left for a digit "
                        "in a box. Hints never rely on them.");
    case InputMode::Colour:
        return Play::tr(
            "Click a mark or a cell to paint it in the colour marked L, and right-click for the "
            "one marked R. "
            "Choose those on the keypad in the same way. Enter paints the selected cells.");
    case InputMode::Link:
    case InputMode::Supposing:
        break;
    }
    return {};
}

Card playingCard(const GameSession& session, InputMode mode, const Settings& settings)
{
    const Theme& theme = settings.theme();
    const int empty = session.game().sheet().emptyCells().size();
    Card card =
        empty == 0
            ? noteCard(Play::tr("Not quite"),
                       session.game().rules().hasOnlyHouses()
                           ? Play::tr("The grid is full, but a digit is repeated somewhere.")
                           : Play::tr("The grid is full, but a digit breaks a rule somewhere."),
                       theme)
            : noteCard(Play::tr("Your move"), adviceFor(mode, settings.get()), theme);
    card.counter = Play::tr("%1 to go").arg(empty);
    if (const Rules& rules = session.game().rules(); !rules.isClassic()) {
        card.kicker = nameOf(GridKind::of(rules));
        card.linksToRules = true;
        card.body.prepend(paragraph(stressed(rulesInWords(rules), theme.ink), theme.ink));
    }
    if (session.game().rules().side() > classicSide) {
        card.body += paragraph(Play::tr("From 10 up, type both figures quickly."), theme.ink);
    }
    const Chapter* chapter = chapterOf(session);
    if (chapter != nullptr && chapter->subject.size() == 1) {
        const Technique technique = *chapter->subject.begin();
        card.lesson = technique;
        card.kicker = Play::tr("This puzzle needs %1.").arg(nameOf(technique));
    }
    if (chapter != nullptr && !std::ranges::all_of(chapter->taught, isSingle) &&
        !session.game().rules().hasClues()) {
        card.body += paragraph(Play::tr("When no digit comes by scanning, press Fill marks (F) and "
                                        "look for the pattern. Ctrl and a digit erases a mark."),
                               theme.ink);
    } else if (!session.game().rules().hasClues()) {
        // The rules and the sums of a grid with clues need the room.
        card.body += paragraph(Play::tr("Stuck? A hint first shows only where to look, then why, "
                                        "then what follows. Stop whenever you see it."),
                               theme.faint);
    }
    card.links = {OpenNudge::linkTo(OpenNudge::About::Cell),
                  OpenNudge::linkTo(OpenNudge::About::Technique),
                  {Play::tr("Why not?"), Card::Action::Ask}};
    card.primary = {Play::tr("Hint (H)"), Card::Action::Advance};
    return card;
}

} // namespace

Card gameCard(const GameSession& session, const Editor& editor, const Settings& settings)
{
    const Theme& theme = settings.theme();
    if (const std::optional<Card> card = toolCard(session.game().sheet(), editor, theme)) {
        return *card;
    }
    if (isGuided(session)) {
        return guideCard(session.game(), theme);
    }
    return session.isWelcoming() ? welcomeCard(theme)
                                 : playingCard(session, editor.mode(), settings);
}

} // namespace tokisuji

#include "ui/session/solved_card.h"

#include "ui/session/first_minute.h"
#include "ui/session/learner.h"
#include "ui/session/play_words.h"
#include "ui/text/names.h"

#include <utility>

namespace tokisuji {
namespace {

/// This game was solved faster than any other of its level and kind, and there are others.
bool hasSetRecord(const GameSession& session, const Library& library)
{
    try {
        const Statistics statistics =
            library.statistics(session.game().level(), session.game().rules());
        return statistics.timed > 1 && !hasWalkthrough(session.journal()) &&
               statistics.best == session.solvedIn();
    } catch (const LibraryError&) {
        return false;
    }
}

bool goesOnInCollection(const GameSession& session, const Library& library)
{
    const auto* place = std::get_if<InCollection>(&session.origin());
    try {
        return place != nullptr &&
               library.collections().puzzle({place->collection, place->index + 1});
    } catch (const LibraryError&) {
        return false;
    }
}

Card::Button nextGameButton(const GameSession& session, const Library& library)
{
    return goesOnInCollection(session, library)
               ? Card::Button{Play::tr("Next puzzle"), Card::Action::NextPuzzle}
               : Card::Button{Play::tr("New game"), Card::Action::NewGame};
}

Card::Button walkthroughLink()
{
    return {Play::tr("Walk through the solution"), Card::Action::Walkthrough};
}

} // namespace

Card solvedCard(const GameSession& session, const Library& library, const Settings& settings)
{
    const Theme& theme = settings.theme();
    if (const Game& game = session.game(); Sheet(game.start()).isSolved()) {
        Card complete = noteCard(
            Play::tr("Already complete"),
            Play::tr("This grid came with every digit filled in, and they are all right."), theme);
        if (game.start().givens != game.start().digits) {
            complete.links = {walkthroughLink()};
        }
        complete.primary = nextGameButton(session, library);
        return complete;
    }
    Card card =
        noteCard(Play::tr("Solved!"),
                 session.hintsUsed() == 0 ? Play::tr("Well done, and without a single hint.")
                                          : Play::tr("Well done."),
                 theme);
    if (isGuided(session)) {
        card.body =
            paragraph(Play::tr("That is the whole rule. A full-size puzzle is the same, with "
                               "the digits 1 to 9."),
                      theme.ink);
        card.body +=
            paragraph(Play::tr("The course teaches one way of finding digits at a time. It is "
                               "always under Learn."),
                      theme.ink);
        card.other = {Play::tr("New game"), Card::Action::NewGame};
        card.primary = {Play::tr("Go on with the course"), Card::Action::Course};
        return card;
    }
    if (hasWalkthrough(session.journal())) {
        card.body += paragraph(Play::tr("You had the solution in view, so this time is left out of "
                                        "your statistics."),
                               theme.faint);
    }
    const auto addLine = [&](const QString& pattern, const QString& value) {
        card.body += paragraph(pattern.arg(stressed(value, theme.placement)), theme.faint);
    };
    addLine(Play::tr("Level: %1"), levelLabelOf(session.game()));
    if (settings.get().showTimer) {
        addLine(Play::tr("Time: %1"), clockText(session.elapsed()));
    }
    addLine(Play::tr("Hints used: %1"), QString::number(session.hintsUsed()));
    if (settings.get().showTimer && hasSetRecord(session, library)) {
        addLine("%1", Play::tr("Your best time at this level!"));
    }
    card.emblem = "medal";
    card.links = {{Play::tr("Review the game"), Card::Action::Review}, walkthroughLink()};
    card.primary = nextGameButton(session, library);
    if (chapterOf(session) != nullptr) {
        card.other =
            std::exchange(card.primary, {Play::tr("Go on with the course"), Card::Action::Course});
    }
    return card;
}

} // namespace tokisuji

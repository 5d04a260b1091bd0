#include "ui/session/card.h"

#include "ui/text/eureka.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"
#include "ui/text/verdicts.h"

namespace tokisuji {
namespace {

QString paragraph(const QString& html, const QColor& colour)
{
    return QStringLiteral("<p style='margin: 0 0 0.55em 0; color: %1'>%2</p>")
        .arg(colour.name(), html);
}

QString richTextOf(const Frame& frame, const Theme& theme, const QColor& colour)
{
    const Emphasis emphasis = [&](const QString& words, Role role) {
        return QStringLiteral("<b style='color: %1'>%2</b>")
            .arg(theme.colourOf(role).name(), words);
    };
    QString html;
    for (const Message& message : frame.messages) {
        html += paragraph(sentenceOf(message, emphasis), colour);
    }
    return html;
}

QString turnOverLabel(const Tour& tour)
{
    const Explanation& next = tour.nextSide();
    const QString name = titleOf(tour.step(), next);
    return next.counterpart
               ? Play::tr("Turn it over: %1 in %2").arg(name, nameOf(next.counterpart->house))
               : Play::tr("Turn it back: %1").arg(name);
}

Card tourCard(const Tour& tour, const Player& player)
{
    const Theme& theme = player.theme();
    Card card;
    const Language other =
        currentLanguage() == Language::English ? Language::Japanese : Language::English;
    card.title = titleOf(tour.step(), tour.explanation());
    card.subtitle = titleOf(tour.step(), tour.explanation(), other);
    card.counter = Play::tr("%1 of %2").arg(tour.stage() + 1).arg(tour.stageCount());
    for (int stage = 0; stage <= tour.stage(); ++stage) {
        card.body += richTextOf(tour.explanation().frames[stage], theme,
                                stage == tour.stage() ? theme.ink : theme.faint);
    }
    const bool lastStage = tour.stage() + 1 == tour.stageCount();
    if (lastStage && player.preferences().showNotation) {
        // A zero-width space lets a long chain wrap at its weak links.
        card.body +=
            paragraph(eurekaOf(tour.step()).toHtmlEscaped().replace("-(", "-\u200b("), theme.faint);
    }
    constexpr int longArgument = 6;
    if (!lastStage && tour.stageCount() > longArgument) {
        card.link = {Play::tr("Skip to the conclusion"), Card::Action::LastStage};
    } else if (tour.canTurnOver() && tour.stage() > 0) {
        card.link = {turnOverLabel(tour), Card::Action::TurnOver};
    }
    card.primary = {Play::tr("Next (H)"), Card::Action::Advance};
    card.hasBack = true;
    card.canGoBack = !tour.atStart();
    card.hasClose = true;
    return card;
}

Card noteCard(const QString& title, const QString& text, const Theme& theme)
{
    Card card;
    card.title = title;
    card.body = paragraph(text, theme.ink);
    return card;
}

QString adviceFor(const Player& player)
{
    if (player.preferences().digitFirst) {
        return Play::tr("Pick a key on the keypad, then click each cell to use it there. Enter "
                        "uses it in the selected cells.");
    }
    switch (player.editor.mode()) {
    case InputMode::Digit:
        return Play::tr("Select a cell and type its digit. Hold Ctrl to pencil in a mark instead.");
    case InputMode::Mark:
        return Play::tr("Type a digit to pencil it in or rub it out, or click its place in the "
                        "selected cell. Drag to mark many cells at once.");
    case InputMode::Corner:
        return Play::tr("Corner marks are your own notes, such as the two places left for a digit "
                        "in a box. Hints never rely on them.");
    case InputMode::Colour:
        return Play::tr("A digit key paints the selected cells. To paint one mark in the last "
                        "colour used, right-click it or press Ctrl and its digit.");
    }
    return {};
}

Card playingCard(const Player& player)
{
    const Theme& theme = player.theme();
    const int empty = player.session.game().sheet().emptyCells().size();
    Card card =
        empty == 0
            ? noteCard(Play::tr("Not quite"),
                       Play::tr("The grid is full, but a digit is repeated somewhere."), theme)
            : noteCard(Play::tr("Your move"), adviceFor(player), theme);
    card.counter = Play::tr("%1 to go").arg(empty);
    card.body += paragraph(Play::tr("Stuck? A hint first shows only where to look, then why, then "
                                    "what follows. Stop whenever you see it."),
                           theme.faint);
    card.primary = {Play::tr("Hint (H)"), Card::Action::Advance};
    return card;
}

Card solvedCard(const Player& player)
{
    const Theme& theme = player.theme();
    const GameSession& session = player.session;
    Card card =
        noteCard(Play::tr("Solved!"),
                 session.hintsUsed() == 0 ? Play::tr("Well done, and without a single hint.")
                                          : Play::tr("Well done."),
                 theme);
    const auto addLine = [&](const QString& pattern, const QString& value) {
        card.body += paragraph(
            pattern.arg(
                QStringLiteral("<b style='color: %1'>%2</b>").arg(theme.placement.name(), value)),
            theme.faint);
    };
    addLine(Play::tr("Level: %1"), levelWithStars(session.game().level()));
    if (player.preferences().showTimer) {
        addLine(Play::tr("Time: %1"), clockText(session.elapsed()));
    }
    addLine(Play::tr("Hints used: %1"), QString::number(session.hintsUsed()));
    if (player.preferences().showTimer && player.hasSetRecord()) {
        addLine("%1", Play::tr("Your best time at this level!"));
    }
    card.emblem = "medal";
    card.link = {Play::tr("Walk through the solution"), Card::Action::Walkthrough};
    card.primary = player.nextInCollection()
                       ? Card::Button{Play::tr("Next puzzle"), Card::Action::NextPuzzle}
                       : Card::Button{Play::tr("New game"), Card::Action::NewGame};
    return card;
}

struct CardMaker {
    const Player& player;
    const Theme& theme = player.theme();

    Card operator()(Tutor::Closed /*state*/) const
    {
        return player.session.isSolved() ? solvedCard(player) : playingCard(player);
    }

    Card operator()(const Tutor::Hint& hint) const
    {
        Card card = tourCard(hint.tour, player);
        if (hint.tour.atEnd()) {
            card.primary.label = Play::tr("Apply (H)");
        }
        return card;
    }

    Card operator()(const Tutor::Walkthrough& walkthrough) const
    {
        Card card = tourCard(walkthrough.tour, player);
        if (walkthrough.tour.atEnd()) {
            card.body +=
                paragraph(walkthrough.stuck ? stuckNotice() : Play::tr("That completes the grid."),
                          theme.ink);
            card.primary = {Play::tr("Done"), Card::Action::Close};
        }
        return card;
    }

    Card operator()(const Mistakes& mistakes) const
    {
        Card card;
        card.title = Play::tr("A mistake");
        card.body = richTextOf(frameOf(mistakes), theme, theme.ink);
        if (player.tutor.canGoBeforeMistake()) {
            card.link = {Play::tr("Go back to just before it"), Card::Action::GoBeforeMistake};
        }
        card.primary = {Play::tr("Put it right (H)"), Card::Action::Advance};
        card.hasClose = true;
        return card;
    }

    Card operator()(Tutor::NoMistakes /*state*/) const
    {
        return closable(noteCard(Play::tr("So far, so good"),
                                 Play::tr("Every digit that you have placed is right, and no mark "
                                          "has been wrongly erased."),
                                 theme));
    }

    Card operator()(Tutor::Stuck /*state*/) const
    {
        return closable(noteCard(Play::tr("No hint here"), stuckNotice(), theme));
    }

    Card operator()(Tutor::Thinking /*state*/) const
    {
        Card card = closable(noteCard(
            Play::tr("Thinking…"),
            Play::tr("Searching the harder techniques. You can play on, or close this to stop."),
            theme));
        card.busy = true;
        return card;
    }

    static Card closable(Card card)
    {
        card.hasClose = true;
        return card;
    }
};

} // namespace

Card cardOf(const Player& player)
{
    if (player.session.isPaused()) {
        Card card =
            noteCard(Play::tr("Paused"), Play::tr("The clock has stopped."), player.theme());
        card.primary = {Play::tr("Resume (P)"), Card::Action::Resume};
        return card;
    }
    return std::visit(CardMaker{player}, player.tutor.state());
}

} // namespace tokisuji

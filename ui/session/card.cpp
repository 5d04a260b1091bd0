#include "ui/session/card.h"

#include "ui/session/play_words.h"
#include "ui/text/eureka.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

namespace tokisuji {

QString stressed(const QString& html, const QColor& colour)
{
    return QStringLiteral("<b style='color: %1'>%2</b>").arg(colour.name(), html);
}

QString paragraph(const QString& html, const QColor& colour)
{
    return QStringLiteral("<p style='margin: 0 0 0.55em 0; color: %1'>%2</p>")
        .arg(colour.name(), html);
}

QString paragraphsOf(const std::vector<Message>& messages, const Rules& rules, const Theme& theme,
                     const QColor& colour)
{
    const Emphasis emphasis = [&](const QString& words, Role role) {
        return stressed(words, theme.colourOf(role));
    };
    QString html;
    for (const Message& message : messages) {
        html += paragraph(sentenceOf(message, rules, emphasis), colour);
    }
    return html;
}

namespace {

QString turnOverLabel(const Tour& tour)
{
    const Explanation& next = tour.nextSide();
    const QString name = titleOf(tour.step(), next);
    if (!next.counterpart) {
        return Play::tr("Turn it back: %1").arg(name);
    }
    return (next.counterpart->side == Side::Hidden
                ? Play::tr("Turn it over: %1 in %2", "to the hidden side")
                : Play::tr("Turn it over: %1 in %2", "to the naked side"))
        .arg(name, nameOf(next.counterpart->house, tour.position().rules()));
}

} // namespace

Card tourCard(const Tour& tour, const Theme& theme, bool withNotation)
{
    Card card;
    const Language other =
        currentLanguage() == Language::English ? Language::Japanese : Language::English;
    if (tour.isNameless()) {
        card.title = whatIfTitle();
    } else {
        card.title = titleOf(tour.step(), tour.explanation());
        card.subtitle = titleOf(tour.step(), tour.explanation(), other);
    }
    card.counter = Play::tr("%1 of %2").arg(tour.stage() + 1).arg(tour.stageCount());
    for (int stage = 0; stage <= tour.stage(); ++stage) {
        card.body +=
            paragraphsOf(tour.explanation().frames[stage].messages, tour.position().rules(), theme,
                         stage == tour.stage() ? theme.ink : theme.faint);
    }
    if (tour.atLastStage() && withNotation) {
        // A zero-width space lets a long chain wrap at its weak links.
        card.body += paragraph(eurekaOf(tour.step(), tour.position().rules())
                                   .toHtmlEscaped()
                                   .replace("-(", "-\u200b("),
                               theme.faint);
    }
    constexpr int longArgument = 6;
    if (!tour.atLastStage() && tour.stageCount() > longArgument) {
        card.links = {{Play::tr("Skip to the conclusion"), Card::Action::LastStage}};
    } else if (tour.canTurnOver() && tour.stage() > 0) {
        card.links = {{turnOverLabel(tour), Card::Action::TurnOver}};
    }
    card.primary = {Play::tr("Next (H)"), Card::Action::Advance};
    card.hasBack = true;
    card.canGoBack = !tour.atStart();
    return card;
}

Card noteCard(const QString& title, const QString& text, const Theme& theme)
{
    Card card;
    card.title = title;
    card.body = paragraph(text, theme.ink);
    return card;
}

} // namespace tokisuji

#include "ui/session/drill_display.h"

#include "core/learn/pointers.h"
#include "ui/session/drill_words.h"
#include "ui/session/play_words.h"
#include "ui/text/kinds.h"
#include "ui/text/names.h"

namespace tokisuji {
namespace {

void drawChain(const std::vector<Node>& chain, Figure& figure)
{
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const CandidateSet node = chain[index].candidates();
        const bool isTrue = index % 2 == 1;
        (isTrue ? figure.circled : figure.ringed) |= node;
        if (!node.isSingle()) {
            figure.groups.push_back(node);
        }
        if (index > 0) {
            figure.arrows.push_back({chain[index - 1].candidates().first(), node.first(),
                                     isTrue ? Stroke::Strong : Stroke::Weak});
        }
    }
}

void drawNudges(const Drill& drill, Scene& scene)
{
    const Pointers pointers = Pointers::to(drill.model(), drill.position());
    if (drill.nudgesGiven() > 0 && pointers.digits.isSingle()) {
        scene.digit = pointers.digits.first();
    }
    if (drill.nudgesGiven() > 1) {
        scene.figure.focus = pointers.houses;
    }
    if (drill.nudgesGiven() > 2) {
        scene.figure.parts = {{{pointers.cell}, Role::Third, PartName::Start}};
    }
}

QString nudgeLabel(const Drill& drill)
{
    if (drill.nudgesGiven() == Pointers::count) {
        return Play::tr("Show the answer (N)");
    }
    return drill.nudgesGiven() == 0 ? Play::tr("A nudge (N)") : Play::tr("Another nudge (N)");
}

Card reasoningCard(const Drill& drill, const Theme& theme, bool withNotation)
{
    const Tour& tour = *drill.reasoning();
    Card card = tourCard(tour, theme, withNotation);
    if (!drill.isRight()) {
        if (tour.atEnd()) {
            card.primary = {Play::tr("Now enter it yourself (H)"), Card::Action::Advance};
        }
        return card;
    }
    card.subtitle = std::exchange(card.title, Play::tr("Right!"));
    std::vector<Message> remarks = drill.marking()->messages;
    std::erase_if(remarks, [](const Message& each) {
        return each.id == Message::Id(MessageId::AnswerIsRight);
    });
    QString opening = paragraphsOf(remarks, tour.position().rules(), theme, theme.placement);
    if (!attemptAt(tour.step(), tour.position())
             .candidates.intersects(drill.attempt().candidates)) {
        opening += paragraph(Play::tr("Here is the reasoning of another such step."), theme.ink);
    }
    card.body.prepend(opening);
    if (tour.atEnd()) {
        card.counter.clear();
        if (tour.step().place.empty() && !tour.frame().announced) {
            card.body += paragraph(Play::tr("That gives no digit yet, but it brings one nearer."),
                                   theme.ink);
        }
        card.primary.label = Play::tr("Next position (H)");
    }
    return card;
}

Card choiceCard(const Drill& drill, const Theme& theme)
{
    Card card = noteCard(Play::tr("Which technique?"),
                         Play::tr("Only one of the techniques below finds a digit, or a candidate "
                                  "to erase, on this board. Which?"),
                         theme);
    if (drill.wrongChoice()) {
        card.body +=
            paragraph(Play::tr("No, %1 finds nothing here.").arg(nameOf(*drill.wrongChoice())),
                      theme.mistake);
    }
    return card;
}

Card taskCard(const Drill& drill, const Theme& theme)
{
    const Rules& rules = drill.position().rules();
    Card card = noteCard(nameOf(drill.technique()), taskOf(drill.technique()), theme);
    card.primary = {Play::tr("Check (H)"), Card::Action::Advance};
    if (const std::optional<Marking>& marking = drill.marking()) {
        const QString ownWords = whyNoDigitThere(drill);
        card.body = (ownWords.isEmpty() ? paragraphsOf(marking->messages, rules, theme, theme.ink)
                                        : paragraph(ownWords, theme.ink)) +
                    paragraph(taskOf(drill.technique()), theme.faint);
        card.title = marking->result == Marking::Result::Wrong ? Play::tr("Not quite") : card.title;
    }
    if (!drill.marking() && asksForDigit(drill.technique())) {
        card.body += paragraph(Play::tr("Then press Check."), theme.ink);
    }
    if (!rules.isClassic()) {
        card.body += paragraph(rulesInWords(rules), theme.faint);
    }
    if (const QString controls = controlsOf(drill.technique()); !controls.isEmpty()) {
        card.body += paragraph(controls, theme.faint);
    }
    return card;
}

} // namespace

Sheet sheetForTeaching(Technique technique, const Position& position)
{
    Sheet sheet = markedSheetOf(position.givens(), position);
    if (infoOf(technique).level == Level::Beginner) {
        sheet.notes = {};
    }
    return sheet;
}

Scene drillScene(const Drill& drill, const Highlights& highlights)
{
    const Position& position = drill.position();
    const auto& [cells, candidates, chain] = drill.attempt();
    // The lack of marks would give the technique away.
    Scene scene{drill.choices().empty() ? sheetForTeaching(drill.technique(), position)
                                        : markedSheetOf(position.givens(), position),
                {.pattern = cells}};
    scene.cursor = drill.cursor();
    scene.digit = position.digits().at(drill.cursor());
    scene.filter = highlights.digit ? DigitSet{*highlights.digit} : DigitSet{};
    scene.twoCandidates = highlights.twoCandidates ? position.cellsWithCandidates(2, 2) : CellSet{};
    drawChain(chain, scene.figure);
    drawNudges(drill, scene);
    if (!asksForDigit(drill.technique())) {
        scene.figure.struck = candidates;
        return scene;
    }
    scene.selection = {drill.cursor()};
    // As a digit of the player's own. Green is for one that is proved.
    for (const Candidate entered : candidates) {
        scene.sheet.digits.set(entered.cell(), entered.digit());
    }
    if (drill.marking() && drill.marking()->result == Marking::Result::Wrong) {
        scene.figure.mistakes = cellsOf(candidates);
    }
    return scene;
}

Card drillCard(const Drill& drill, const Theme& theme, bool withNotation)
{
    if (drill.reasoning()) {
        return reasoningCard(drill, theme, withNotation);
    }
    Card card = drill.choices().empty() ? taskCard(drill, theme) : choiceCard(drill, theme);
    for (const QString& nudge : nudgesOf(drill, theme)) {
        card.body += paragraph(nudge, theme.ink);
    }
    card.links = {{Play::tr("Another position"), Card::Action::Practise}};
    card.other = {nudgeLabel(drill), Card::Action::Nudge};
    return card;
}

} // namespace tokisuji

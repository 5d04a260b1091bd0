#include "ui/session/tool_cards.h"

#include "core/play/skipping.h"
#include "ui/session/play_words.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"

namespace tokisuji {
namespace {

Card linkCard(const LinkPen& pen, const Theme& theme)
{
    QString next = Play::tr("Click the mark that the chain starts from, or type its digit.");
    if (pen.tip()) {
        next = (pen.drawsStrong() ? Play::tr("Next comes a strong link. Suppose that %1 is false, "
                                             "and pick a candidate that must then be true.")
                                  : Play::tr("Next comes a weak link. Suppose that %1 is true, and "
                                             "pick a candidate that must then be false."))
                   .arg(stressed(listOf(Entries{pen.tip()->candidates()}), theme.placement));
    }
    Card card = noteCard(Play::tr("Draw links"), next, theme);
    card.body += paragraph(
        Play::tr("Space switches between strong and weak, Shift+click makes a group, and Delete "
                 "takes back a link. To start elsewhere, click the boxed candidate."),
        theme.faint);
    card.other = {Play::tr("Done (G)"), Card::Action::PutToolDown};
    card.primary = {Play::tr("Check it (R)"), Card::Action::CheckLinks};
    return card;
}

QString outcomeOfTrial(const Sheet& trial)
{
    if (const CellSet clashes = trial.digits.clashes(); !clashes.empty()) {
        return Play::tr("The digits in %1 break a rule.").arg(listOf(clashes));
    }
    const std::optional<Premise> end = deadEndIn(Position(trial.state()));
    if (!end) {
        return {};
    }
    return end->isCell() ? Play::tr("No digit is left for %1.").arg(nameOf(end->cell()))
                         : Play::tr("No place is left for %1 in %2.")
                               .arg(nameOf(end->digit()), nameOf(end->house(), trial.rules()));
}

Card trialCard(const Sheet& sheet, const Theme& theme)
{
    Card card = noteCard(Play::tr("What if"),
                         Play::tr("Supposing %1, play on. What you write is slanted and in another "
                                  "colour, and is not yet part of the game.")
                             .arg(stressed(listOf(Entries{{*sheet.supposed}}), theme.third)),
                         theme);
    card.other = {Play::tr("Drop it (Shift+J)"), Card::Action::DropTrial};
    card.primary = {Play::tr("Keep it (J)"), Card::Action::KeepTrial};
    if (const QString outcome = outcomeOfTrial(sheet.inPlay()); !outcome.isEmpty()) {
        card.body +=
            paragraph(stressed(outcome, theme.mistake), theme.ink) +
            paragraph(Play::tr("If each move was forced, the supposition is false."), theme.ink);
        card.primary = {Play::tr("Erase that candidate (Ctrl+J)"), Card::Action::RefuteTrial};
    } else if (sheet.inPlay().isSolved()) {
        card.body += paragraph(Play::tr("That completes the grid."), theme.placement);
    } else {
        card.body +=
            paragraph(Play::tr("Hints and checks wait until you keep it or drop it."), theme.faint);
        card.links = {{Play::tr("Fill in the singles (V)"), Card::Action::FillSingles}};
    }
    return card;
}

} // namespace

std::optional<Card> toolCard(const Sheet& sheet, const Editor& editor, const Theme& theme)
{
    if (sheet.supposed) {
        return trialCard(sheet, theme);
    }
    if (editor.mode() == InputMode::Link) {
        return linkCard(editor.pen(), theme);
    }
    if (editor.mode() != InputMode::Supposing) {
        return std::nullopt;
    }
    Card card = noteCard(Play::tr("What if"),
                         Play::tr("Click the mark that you want to try out, or move to its cell "
                                  "with the arrow keys and type it."),
                         theme);
    card.other = {Play::tr("Never mind (I)"), Card::Action::PutToolDown};
    return card;
}

} // namespace tokisuji

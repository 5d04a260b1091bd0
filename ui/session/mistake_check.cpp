#include "ui/session/mistake_check.h"

#include "ui/session/notice.h"
#include "ui/session/open_answer.h"
#include "ui/session/play_words.h"
#include "ui/session/step_card.h"
#include "ui/session/thinking.h"
#include "ui/text/clue_names.h"

namespace tokisuji {
namespace {

Help helpWithMistake(const Game& game)
{
    return {Help::Kind::Mistake, Question::aboutFirstMistake(game).subject.cell()};
}

Card noMistakesCard(const Game& game, const Theme& theme)
{
    Card card = noteCard(Play::tr("So far, so good"),
                         Play::tr("Every digit that you have placed is right, and no mark "
                                  "has been wrongly erased."),
                         theme);
    if (!game.sheet().struckOut.empty()) {
        card.body += paragraph(
            Play::tr("The combinations that you struck out are only notes, and were not checked."),
            theme.ink);
    }
    return card;
}

} // namespace

Card OpenMistakes::card(const Game& game, const Settings& settings) const
{
    const Theme& theme = settings.theme();
    Card card;
    card.title = Play::tr("A mistake");
    card.body = paragraphsOf(frameOf(mistakes_).messages, game.rules(), theme, theme.ink);
    for (const Clue& clue : cluesBrokenBy(game.sheet().digits)) {
        card.body += paragraph(Play::tr("The digits written cannot satisfy %1.").arg(nameOf(clue)),
                               theme.ink);
    }
    if (!game.lastSoundPoint()) {
        card.body += paragraph(
            Play::tr(
                "The grid had a mistake when it was opened, so there is no move to go back to."),
            theme.faint);
    }
    card.links = {{Play::tr("Just put it right"), Card::Action::PutRight}};
    offerWayBack(card, game);
    card.primary = {Play::tr("Why? (H)"), Card::Action::Advance};
    return card;
}

std::optional<Scene> OpenMistakes::scene(const Sheet& sheet, Cell /*cursor*/) const
{
    return Scene{sheet, frameOf(mistakes_).figure};
}

std::optional<Help> OpenMistakes::help(const Game& game) const
{
    return helpWithMistake(game);
}

bool OpenMistakes::advance(Tutor& tutor)
{
    OpenAnswer::seek(tutor, Question::aboutFirstMistake(tutor.game()), OpenAnswer::About::Mistake);
    return true;
}

void checkForMistakes(Tutor& tutor)
{
    if (tutor.game().sheet().supposed ||
        Thinking::putsOff(tutor, [&tutor] { checkForMistakes(tutor); })) {
        return;
    }
    if (const Mistakes mistakes = tutor.game().mistakes(); !mistakes.empty()) {
        tutor.show(std::make_shared<OpenMistakes>(mistakes));
    } else {
        showNotice(tutor, noMistakesCard);
    }
}

void goBeforeMistake(Tutor& tutor)
{
    const Game& game = tutor.game();
    if (game.sheet().supposed || Thinking::putsOff(tutor, [&tutor] { goBeforeMistake(tutor); })) {
        return;
    }
    const std::optional<int> point = game.lastSoundPoint();
    if (point && *point < game.history().cursor) {
        tutor.session().countHelp(helpWithMistake(game));
        tutor.session().seek(*point);
    } else {
        checkForMistakes(tutor);
    }
}

bool isReadyForHelp(Tutor& tutor)
{
    const Sheet& sheet = tutor.game().sheet();
    if (sheet.isSolved() || sheet.supposed || tutor.showing<Thinking>() != nullptr) {
        return false;
    }
    const Mistakes mistakes = tutor.game().mistakes();
    if (!mistakes.empty()) {
        tutor.show(std::make_shared<OpenMistakes>(mistakes));
    }
    return mistakes.empty();
}

bool mayHelpNow(Tutor& tutor, const std::function<void()>& retry)
{
    return !Thinking::putsOff(tutor, retry) && isReadyForHelp(tutor);
}

} // namespace tokisuji

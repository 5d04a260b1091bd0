#include "ui/session/why_not.h"

#include "ui/session/mistake_check.h"
#include "ui/session/open_answer.h"
#include "ui/session/play_words.h"

namespace tokisuji {

Card Asking::card(const Game& /*game*/, const Settings& settings) const
{
    return noteCard(Play::tr("Why not?"),
                    Play::tr("Select a cell, then type the digit that you are wondering "
                             "about, or click its mark. Nothing will be written."),
                    settings.theme());
}

std::optional<Scene> Asking::scene(const Sheet& sheet, Cell cursor) const
{
    const CellSet asked{cursor};
    return sceneOf(sheet, Position(sheet.state()),
                   {.pattern = asked, .revealed = asked & sheet.emptyCells()});
}

void startAsking(Tutor& tutor)
{
    if (tutor.showing<OpenMistakes>() != nullptr) {
        tutor.advance();
    } else if (mayHelpNow(tutor, [&tutor] { startAsking(tutor); })) {
        tutor.show(std::make_shared<Asking>());
    }
}

void askWhyNot(Tutor& tutor, Candidate subject)
{
    if (isReadyForHelp(tutor)) {
        OpenAnswer::seek(tutor, Question::about(subject, tutor.game()),
                         OpenAnswer::About::Candidate);
    }
}

} // namespace tokisuji

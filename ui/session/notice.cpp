#include "ui/session/notice.h"

#include "ui/session/play_words.h"
#include "ui/session/step_card.h"

namespace tokisuji {

void showNotice(Tutor& tutor, Notice::Wording wording)
{
    tutor.show(std::make_shared<Notice>(std::move(wording)));
}

void showStuck(Tutor& tutor)
{
    showNotice(tutor, [](const Game& game, const Theme& theme) {
        return noteCard(Play::tr("No hint here"), whyStuck(game), theme);
    });
}

} // namespace tokisuji

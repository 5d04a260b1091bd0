#include "ui/session/thinking.h"

#include "ui/session/play_words.h"

namespace tokisuji {

void Thinking::about(Tutor& tutor, std::function<Background::Finish(const std::stop_token&)> search)
{
    auto thinking = std::make_shared<Thinking>();
    thinking->search_.start(std::move(search));
    tutor.show(std::move(thinking));
}

bool Thinking::putsOff(Tutor& tutor, const std::function<void()>& request)
{
    if (tutor.game().isSettled()) {
        return false;
    }
    auto thinking = std::make_shared<Thinking>();
    QObject::connect(&tutor.session(), &GameSession::settled, &thinking->waiter_,
                     [&tutor, request] {
                         tutor.close();
                         request();
                     });
    tutor.show(std::move(thinking));
    return true;
}

Card Thinking::card(const Game& /*game*/, const Settings& settings) const
{
    Card card = noteCard(
        Play::tr("Thinking…"),
        Play::tr("Searching the harder techniques. You can play on, or close this to stop."),
        settings.theme());
    card.busy = true;
    return card;
}

} // namespace tokisuji

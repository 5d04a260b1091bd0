#pragma once

#include "ui/session/tutor.h"

namespace tokisuji {

/// An activity that is only a card.
class Notice : public Activity {
public:
    /// Asked each time that the card is drawn, since the language or the theme may have changed.
    using Wording = std::function<Card(const Game&, const Theme&)>;

    explicit Notice(Wording wording) : wording_(std::move(wording)) {}

    Card card(const Game& game, const Settings& settings) const override
    {
        return wording_(game, settings.theme());
    }

private:
    Wording wording_;
};

void showNotice(Tutor& tutor, Notice::Wording wording);
/// Says that the techniques find no step.
void showStuck(Tutor& tutor);

} // namespace tokisuji

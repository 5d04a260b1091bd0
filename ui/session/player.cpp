#include "ui/session/player.h"

#include "ui/session/first_minute.h"
#include "ui/session/why_not.h"

namespace tokisuji {

Player::Player(Home folders, const Preferences& defaults)
    : home_(std::move(folders)), settings_(home_.settingsFile, defaults),
      library_(home_.libraryFolder)
{
    QObject::connect(&tutor_, &Tutor::changed, &editor_, [this] { aimEditor(); });
    QObject::connect(&tutor_, &Tutor::helpedWith, &learner_, &Learner::addHint);
    QObject::connect(&editor_, &Editor::toolTaken, &tutor_, &Tutor::close);
    QObject::connect(&editor_, &Editor::asked, &tutor_,
                     [this](Candidate subject) { askWhyNot(tutor_, subject); });
    for (const auto signal : {&GameSession::boardChanged, &GameSession::gameReplaced}) {
        QObject::connect(&session_, signal, &editor_, [this] { followGuide(); });
    }
    // Last, so that the other parts have followed a change before it is shown.
    presenter_.emplace(session_, library_, editor_, tutor_, settings_);
}

void Player::aimEditor()
{
    editor_.setAsking(tutor_.showing<Asking>() != nullptr);
    editor_.setOffer(tutor_.offer());
    // The cursor goes there once, and the player may move it away again.
    const std::optional<Cell> cell =
        tutor_.isOpen() ? tutor_.showing()->cellInQuestion() : std::nullopt;
    if (std::exchange(cellInQuestion_, cell) != cell && cell) {
        editor_.select(*cell);
    }
}

void Player::followGuide()
{
    if (const std::optional<Cell> cell =
            isGuided(session_) ? guidedCell(session_.game()) : std::nullopt) {
        editor_.select(*cell);
    }
}

} // namespace tokisuji

#include "ui/session/tutor.h"

#include "ui/session/learner.h"

namespace tokisuji {

Tutor::Tutor(GameSession& session, const Settings& settings)
    : session_(session), settings_(settings)
{
    connect(&session, &GameSession::boardChanged, this, &Tutor::followBoard);
    connect(&session, &GameSession::leavingGame, this, &Tutor::close);
}

Search Tutor::search() const
{
    const Chapter* chapter = chapterOf(session_);
    return {chapter != nullptr ? chapter->taught : settings_.get().techniquesFor(session_.game())};
}

void Tutor::show(std::shared_ptr<Activity> activity)
{
    open_ = std::move(activity);
    if (const std::optional<Help> help = open_->help(game());
        help && session_.countHelp(*help) && help->technique) {
        emit helpedWith(*help->technique);
    }
    emit changed();
}

void Tutor::close()
{
    if (open_) {
        open_.reset();
        emit changed();
    }
}

void Tutor::followBoard()
{
    const Activity::Fate fate = open_ ? open_->follow(game()) : Activity::Fate::Stays;
    if (fate == Activity::Fate::Closes) {
        close();
    } else if (fate == Activity::Fate::Changes) {
        emit changed();
    }
}

bool Tutor::advance()
{
    // It may close itself, and has to last until it returns.
    const std::shared_ptr<Activity> held = open_;
    return held && held->advance(*this);
}

void Tutor::back()
{
    if (canGoBack()) {
        steer(&Tour::back);
    }
}

void Tutor::steer(const std::function<void(Tour&)>& change)
{
    if (Tour* open = open_ ? open_->tour() : nullptr) {
        change(*open);
        emit changed();
    }
}

} // namespace tokisuji

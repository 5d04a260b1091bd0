#include "ui/session/tutor.h"

#include "core/hints/hint_service.h"

#include <algorithm>

namespace tokisuji {
namespace {

template <typename State>
auto* tourIn(State& state)
{
    auto* hint = std::get_if<Tutor::Hint>(&state);
    auto* walkthrough = std::get_if<Tutor::Walkthrough>(&state);
    if (hint != nullptr) {
        return &hint->tour;
    }
    return walkthrough != nullptr ? &walkthrough->tour : nullptr;
}

Sheet walkthroughSheet(const Grid& givens, const Tutor::Walkthrough& walkthrough)
{
    Sheet sheet = markedSheetOf(givens, walkthrough.tour.position());
    if (walkthrough.tour.stepIndex() < walkthrough.firstRemoval) {
        sheet.notes = {};
    }
    return sheet;
}

} // namespace

Tutor::Tutor(GameSession& session) : session_(session)
{
    connect(&session, &GameSession::boardChanged, this, &Tutor::close);
}

const Tour* Tutor::tour() const
{
    return tourIn(state_);
}

std::optional<Scene> Tutor::scene() const
{
    const Sheet& sheet = session_.game().sheet();
    if (const Tour* open = tour()) {
        const auto* walkthrough = std::get_if<Walkthrough>(&state_);
        return sceneOf(walkthrough != nullptr ? walkthroughSheet(sheet.givens, *walkthrough)
                                              : sheet,
                       open->position(), open->frame().figure);
    }
    if (const auto* mistakes = std::get_if<Mistakes>(&state_)) {
        return Scene{sheet, frameOf(*mistakes).figure};
    }
    return std::nullopt;
}

void Tutor::advance()
{
    if (const auto* mistakes = std::get_if<Mistakes>(&state_)) {
        session_.play(Correct{cellsOf(mistakes->wrongDigits), mistakes->wrongRemovals});
    } else if (const Tour* open = tour(); open == nullptr) {
        openHint();
    } else if (!open->atEnd()) {
        steer(&Tour::forward);
    } else if (!isWalkthrough()) {
        session_.play(ApplyHint{open->step().place, open->step().remove});
    }
}

void Tutor::openHint()
{
    if (session_.isSolved()) {
        return;
    }
    if (const Mistakes mistakes = session_.game().mistakes(); !mistakes.empty()) {
        session_.countHint();
        show(mistakes);
        return;
    }
    const Position position(session_.game().sheet().state());
    const Path path = pathToNextDigit(position);
    if (path.steps.empty()) {
        show(Stuck{});
        return;
    }
    session_.countHint();
    show(Hint{Tour(position, {path.steps.front()})});
}

void Tutor::startWalkthrough()
{
    const Position start(session_.game().sheet().givens);
    Path path = solutionPath(start);
    if (path.steps.empty()) {
        show(path.stuck ? State(Stuck{}) : State(Closed{}));
        return;
    }
    const auto removal =
        std::ranges::find_if(path.steps, [](const Step& step) { return !step.remove.empty(); });
    const auto firstRemoval = static_cast<int>(removal - path.steps.begin());
    show(Walkthrough{Tour(start, std::move(path.steps)), path.stuck, firstRemoval});
}

void Tutor::check()
{
    const Mistakes mistakes = session_.game().mistakes();
    show(mistakes.empty() ? State(NoMistakes{}) : State(mistakes));
}

bool Tutor::canGoBeforeMistake() const
{
    const Game& game = session_.game();
    return !game.mistakes().empty() && game.lastSoundPoint();
}

void Tutor::goBeforeMistake()
{
    const Game& game = session_.game();
    const std::optional<int> point = game.lastSoundPoint();
    if (point && *point < game.history().cursor) {
        session_.seek(*point);
    } else {
        check();
    }
}

void Tutor::back()
{
    steer(&Tour::back);
}

void Tutor::turnOver()
{
    steer(&Tour::turnOver);
}

void Tutor::goToStep(int index)
{
    steer([index](Tour& open) { open.goToStep(index); });
}

void Tutor::close()
{
    if (isOpen()) {
        show(Closed{});
    }
}

void Tutor::show(State state)
{
    state_ = std::move(state);
    emit changed();
}

void Tutor::steer(const std::function<void(Tour&)>& change)
{
    if (Tour* open = tourIn(state_)) {
        change(*open);
        emit changed();
    }
}

} // namespace tokisuji

#include "ui/session/tutor.h"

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

Tutor::Tutor(GameSession& session, const Settings& settings)
    : session_(session), settings_(settings)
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
    if (session_.isSolved() || std::holds_alternative<Thinking>(state_)) {
        return;
    }
    if (const Mistakes mistakes = session_.game().mistakes(); !mistakes.empty()) {
        session_.countHint();
        show(mistakes);
        return;
    }
    const Position position(session_.game().sheet().state());
    const auto give = [this](const std::optional<Step>& step) {
        if (step) {
            session_.countHint();
            showHint(*step);
        } else {
            show(Stuck{});
        }
    };
    if (const Path path = pathToNextDigit(position, basicSearch()); !path.stuck) {
        give(path.steps.front());
        return;
    }
    show(Thinking{});
    search_.start([position, give,
                   techniques = settings_.get().techniquesInUse()](const std::stop_token& stop) {
        return [give, path = promptHint(position, {techniques, stop})] {
            give(path.steps.empty() ? std::nullopt : std::optional(path.steps.front()));
        };
    });
}

Search Tutor::basicSearch() const
{
    Search search{settings_.get().techniquesInUse()};
    std::erase_if(search.techniques,
                  [](Technique each) { return infoOf(each).level > Level::Hard; });
    return search;
}

void Tutor::showHint(const Step& step)
{
    show(Hint{Tour(Position(session_.game().sheet().state()), {step})});
}

void Tutor::startWalkthrough()
{
    const Position start(session_.game().sheet().givens);
    if (Path path = solutionPath(start, basicSearch()); !path.stuck) {
        showWalkthrough(std::move(path), 0);
        return;
    }
    show(Thinking{});
    search_.start([this, start,
                   techniques = settings_.get().techniquesInUse()](const std::stop_token& stop) {
        return [this, path = solutionPath(start, {techniques, stop})] { showWalkthrough(path, 0); };
    });
}

void Tutor::showWalkthrough(Path path, int step)
{
    if (path.steps.empty()) {
        show(path.stuck ? State(Stuck{}) : State(Closed{}));
        return;
    }
    const auto removal =
        std::ranges::find_if(path.steps, [](const Step& each) { return !each.remove.empty(); });
    const auto firstRemoval = static_cast<int>(removal - path.steps.begin());
    Tour tour(Position(session_.game().sheet().givens), std::move(path.steps));
    tour.goToStep(step);
    show(Walkthrough{std::move(tour), path.stuck, firstRemoval});
}

void Tutor::goToLastStage()
{
    steer(&Tour::goToLastStage);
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
    search_.cancel();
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

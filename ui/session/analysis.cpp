#include "ui/session/analysis.h"

#include "ui/session/shown_position.h"

#include <algorithm>

namespace tokisuji {

Analysis::Analysis(const GameSession& session, const Settings& settings, Tutor& tutor,
                   Pathfinder& pathfinder)
    : session_(session), settings_(settings), tutor_(tutor), pathfinder_(pathfinder)
{
    connect(&session, &GameSession::boardChanged, this, &Analysis::dropWhatIsStale);
    connect(&session, &GameSession::settled, this, &Analysis::dropWhatIsStale);
    connect(&settings, &Settings::changed, this, &Analysis::dropWhatIsStale);
    connect(&tutor, &Tutor::changed, this, [this] {
        if (detour_.isRunning()) {
            detour_.cancel();
            emit changed();
        }
        dropWhatIsStale();
    });
    dropWhatIsStale();
}

void Analysis::dropWhatIsStale()
{
    const Game& game = session_.game();
    const Tour* tour = tourApart(tutor_);
    const Position position = tour != nullptr ? tour->position() : Position(game.sheet().state());
    const bool hasMistake = tour == nullptr && !game.mistakes().empty();
    const TechniqueSet techniques = settings_.get().techniquesFor(game);
    const bool pathIsStale = techniques != techniques_ || game.puzzle() != puzzle_;
    if (!pathIsStale && position == position_ && hasMistake == hasMistake_) {
        return;
    }
    if (game.puzzle() != puzzle_) {
        sieve_ = {.order = sieve_.order};
    }
    detour_.cancel();
    position_ = position;
    hasMistake_ = hasMistake;
    puzzle_ = game.puzzle();
    techniques_ = techniques;
    stepsNow_.reset();
    unsought_ = techniques;
    if (pathIsStale) {
        path_.reset();
    }
    if (pathIsStale || subject_ == Subject::StepsNow) {
        search();
    }
}

void Analysis::watch(Subject subject)
{
    if (std::exchange(subject_, subject) != subject) {
        search();
    }
}

void Analysis::cancel()
{
    work_.cancel();
    detour_.cancel();
    emit changed();
}

void Analysis::search()
{
    work_.cancel();
    if (subject_ == Subject::Path && !path_) {
        work_.start(
            [this, puzzle = puzzle_, techniques = techniques_](const std::stop_token& stop) {
                return [this, path = solutionPath(Position(puzzle), {techniques, stop}),
                        rating = classicRatingOf(puzzle, stop)] {
                    path_ = path;
                    classicRating_ = rating;
                    emit changed();
                };
            });
    } else if (subject_ == Subject::StepsNow && !hasEveryStep() && !hasMistake_) {
        seekMoreSteps();
    }
    emit changed();
}

void Analysis::seekMoreSteps()
{
    const Level easiest = unsought_.empty() ? Level::Hard : infoOf(*unsought_.begin()).level;
    const Level level = std::max(Level::Hard, easiest);
    const auto isSought = [level](Technique each) { return infoOf(each).level <= level; };
    work_.start(
        [this, isSought, now = position_, known = stepsNow_,
         techniques = narrowed({unsought_}, isSought).techniques](const std::stop_token& stop) {
            std::vector<StepOption> options = known ? *known : std::vector<StepOption>();
            std::ranges::move(optionsIn(now, {techniques, stop}), std::back_inserter(options));
            return [this, isSought,
                    found = std::make_shared<const std::vector<StepOption>>(std::move(options))] {
                stepsNow_ = found;
                std::erase_if(unsought_, isSought);
                search();
            };
        });
}

void Analysis::setSieve(const StepSieve& sieve)
{
    if (std::exchange(sieve_, sieve) != sieve) {
        emit changed();
    }
}

void Analysis::showPath(int step)
{
    pathfinder_.show(Position(puzzle_), path_.value(), step);
}

void Analysis::showStep(const Step& step)
{
    const Tour* tour = tourApart(tutor_);
    const bool isAtTheGame = position_ == Position(session_.game().sheet().state());
    if (tour != nullptr && tour->step() == step) {
        tutor_.goToLastStage();
    } else if (tour == nullptr || (isAtTheGame && !tutor_.isWalkthrough())) {
        showAsHint(tutor_, step);
        tutor_.goToLastStage();
    } else if (tour->start() == Position(puzzle_)) {
        Steps taken(tour->steps().begin(), tour->steps().begin() + tour->stepIndex());
        taken.push_back(step);
        detour_.start([this, taken, start = tour->start(),
                       techniques = techniques_](const std::stop_token& stop) {
            Path path = solutionPath(after(taken, start), {techniques, stop});
            path.steps.insert(path.steps.begin(), taken.begin(), taken.end());
            return [this, path, index = static_cast<int>(taken.size()) - 1] {
                pathfinder_.show(Position(puzzle_), path, index);
                tutor_.goToLastStage();
                emit changed();
            };
        });
        emit changed();
    }
}

} // namespace tokisuji

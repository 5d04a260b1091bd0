#include "ui/session/analysis.h"

namespace tokisuji {

Analysis::Analysis(GameSession& session, const Settings& settings)
    : session_(session), settings_(settings)
{
    const auto dropWhatIsStale = [this] {
        const PuzzleState state = session_.game().sheet().state();
        const TechniqueSet techniques = settings_.get().techniquesFor(session_.game());
        const bool pathIsStale = techniques != techniques_ || session_.game().puzzle() != puzzle_;
        if (!pathIsStale && state == state_) {
            return;
        }
        state_ = state;
        puzzle_ = session_.game().puzzle();
        techniques_ = techniques;
        stepsNow_.reset();
        if (pathIsStale) {
            path_.reset();
        }
        if (pathIsStale || subject_ == Subject::StepsNow) {
            search();
        }
    };
    connect(&session, &GameSession::boardChanged, this, dropWhatIsStale);
    connect(&settings, &Settings::changed, this, dropWhatIsStale);
    dropWhatIsStale();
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
    emit changed();
}

void Analysis::search()
{
    work_.cancel();
    if (subject_ == Subject::Path && !path_) {
        work_.start([this, start = Position(puzzle_),
                     techniques = techniques_](const std::stop_token& stop) {
            return [this, path = solutionPath(start, {techniques, stop})] {
                path_ = path;
                emit changed();
            };
        });
    } else if (subject_ == Subject::StepsNow && !stepsNow_ && session_.game().mistakes().empty()) {
        work_.start(
            [this, now = Position(state_), techniques = techniques_](const std::stop_token& stop) {
                return [this, steps = availableSteps(now, {techniques, stop})] {
                    stepsNow_ = steps;
                    emit changed();
                };
            });
    }
    emit changed();
}

} // namespace tokisuji

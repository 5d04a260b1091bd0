#include "core/classic/errands.h"
#include "core/classic/wire.h"
#include "core/generate/generator.h"
#include "core/hints/argument.h"
#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "core/hints/shortest.h"
#include "core/hints/simplest.h"

namespace tokisuji {
namespace {

Path stepsFor(Errand errand, const Position& position, const Search& search, Candidate subject)
{
    switch (errand) {
    case Errand::SolutionPath:
        return solutionPath(position, search);
    case Errand::PathToNextDigit:
        return pathToNextDigit(position, search);
    case Errand::AvailableSteps:
        return {availableSteps(position, search)};
    case Errand::ShortestPath:
        return shortestPath(position, search);
    case Errand::ArgumentAgainst:
        return {argumentAgainst(subject, position, search)};
    case Errand::ArgumentFor:
        return {argumentFor(subject, position, search)};
    case Errand::SimplestAgainst:
        return {simplestAgainst(subject, position, search)};
    case Errand::SimplestFor:
        return {simplestFor(subject, position, search)};
    default:
        const std::optional<Step> step = easiestProvedStep(position, search);
        return {step ? Steps{*step} : Steps{}};
    }
}

} // namespace
} // namespace tokisuji

tokisuji_bridge::Numbers tokisuji_bridge::run(Errand errand, Numbers question,
                                              const std::stop_token& stop,
                                              const std::mt19937_64* random)
{
    using namespace tokisuji;
    if (errand == Errand::Generate || errand == Errand::GenerateToPlay) {
        Order order;
        Wire::read(std::move(question), order);
        return Wire::write(errand == Errand::Generate
                               ? generate(order, Random(*random), stop)
                               : generate(order.level.value(), Random(*random), stop));
    }
    PuzzleState state;
    std::vector<Technique> techniques;
    Candidate subject;
    Wire::read(std::move(question), state, techniques, subject);
    // Building the set takes a tenth as long as grading an easy puzzle, and it seldom changes.
    static thread_local Search search;
    if (!std::ranges::equal(techniques, search.techniques)) {
        search.techniques = {techniques.begin(), techniques.end()};
    }
    search.stop = stop;
    Position position(state);
    if (errand != Errand::WorkThrough && errand != Errand::Grade) {
        return Wire::write(stepsFor(errand, position, search, subject));
    }
    const Grade grade = workThrough(position, search);
    return errand == Errand::Grade ? Wire::write(grade, position.isFull())
                                   : Wire::write(grade, stateBehind(position));
}

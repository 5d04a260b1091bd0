#include "core/classic/errands.h"

#include "core/classic/wire.h"

namespace tokisuji {
namespace {

std::vector<Technique> techniquesOf(const Search& search)
{
    static const std::vector<bool> canBeSent = [] {
        std::vector<bool> applies;
        for (const TechniqueInfo& info : ladder()) {
            applies.push_back(info.appliesTo(Rules()));
        }
        return applies;
    }();
    std::vector<Technique> applying(search.techniques.begin(), search.techniques.end());
    std::erase_if(applying, [](Technique each) { return !canBeSent[static_cast<int>(each)]; });
    return applying;
}

} // namespace

Path sendForSteps(Errand errand, const Position& position, const Search& search, Candidate subject)
{
    Path path;
    Wire::read(
        run(errand, Wire::write(stateBehind(position), techniquesOf(search), subject), search.stop),
        path);
    return path;
}

Grade sendToWorkThrough(Position& position, const Search& search)
{
    Grade grade;
    PuzzleState end;
    Wire::read(run(Errand::WorkThrough,
                   Wire::write(stateBehind(position), techniquesOf(search), Candidate()),
                   search.stop),
               grade, end);
    position = Position(end);
    return grade;
}

Grading sendToGrade(const PuzzleState& puzzle, const Search& search)
{
    Grading grading;
    Wire::read(
        run(Errand::Grade, Wire::write(puzzle, techniquesOf(search), Candidate()), search.stop),
        grading.grade, grading.finished);
    return grading;
}

} // namespace tokisuji

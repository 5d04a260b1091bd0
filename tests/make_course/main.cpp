/// Prints resources/lessons/course.txt: the exercises and the whole puzzles of each chapter.

#include "core/exact/solver.h"
#include "core/explain/explanation.h"
#include "core/formats/library_line.h"
#include "core/generate/generator.h"
#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "core/learn/chapters.h"
#include "core/learn/grid_example.h"
#include "core/learn/practice.h"

#include <algorithm>
#include <iostream>

namespace tokisuji {
namespace {

/// For each grade of exercise, and as many whole puzzles.
constexpr int kept = 3;
/// The share of the cells that is filled, where the technique allows it.
constexpr std::array<double, Chapter::usualExercises> fullness{0.72, 0.58, 0.46};
constexpr double fullnessOfPuzzles = 0.44;

GridKind kindFor(const Chapter& chapter)
{
    if (chapter.isFirstMinute() || chapter.id() == "sizes") {
        return {chapter.isFirstMinute() ? 4 : 6};
    }
    if (!chapter.lesson->variants.empty()) {
        return {classicSide, {*chapter.lesson->variants.begin()}};
    }
    if (isSidePath(chapter.unit)) {
        return {classicSide, {chapter.unit == Unit::Killer ? Variant::Killer : Variant::Jigsaw}};
    }
    return {};
}

Order orderFor(const Chapter& chapter)
{
    Order order = Order{}.forKind(kindFor(chapter));
    if (chapter.subject.empty() || isSingle(*chapter.subject.begin())) {
        order.level =
            chapter.subject.contains(Technique::NakedSingle) ? Level::Easy : Level::Beginner;
    } else {
        order.required =
            chapter.subject.size() > 1 ? Technique::HiddenPair : *chapter.subject.begin();
    }
    return order;
}

bool isFinishedBy(const TechniqueSet& techniques, const Grid& givens)
{
    return gradeOf(givens, {techniques}).has_value();
}

bool needsSubject(const Chapter& chapter, const Grid& givens)
{
    TechniqueSet others = chapter.taught;
    std::erase_if(others, [&](Technique technique) { return chapter.subject.contains(technique); });
    return chapter.subject.empty() || !isFinishedBy(others, givens);
}

/// With givens added, in pairs across the centre, for as long as the puzzle still needs the
/// chapter's subject: until what was taught finishes it and it has `share` of its cells.
std::optional<Grid> eased(Grid givens, const Chapter& chapter, double share, Random& random)
{
    const Rules& rules = givens.rules();
    const Grid solution = solve(givens).found.front();
    for (const Cell cell : random.shuffled(rules.cells() - givens.filledCells())) {
        if (givens.filledCells().size() >= share * rules.cells().size() &&
            isFinishedBy(chapter.taught, givens)) {
            break;
        }
        Grid more = givens;
        for (const Cell each :
             {cell, Cell::at(rules.side() - 1 - cell.row(), rules.side() - 1 - cell.column())}) {
            more.set(each, solution.at(each));
        }
        givens = needsSubject(chapter, more) ? more : givens;
    }
    return needsSubject(chapter, givens) && isFinishedBy(chapter.taught, givens)
               ? std::optional(givens)
               : std::nullopt;
}

/// Full houses alone finish only a grid that is nearly full, so it is emptied as far as they allow.
Grid thinned(Grid givens, const Chapter& chapter, Random& random)
{
    for (const Cell cell : random.shuffled(givens.filledCells())) {
        Grid fewer = givens;
        fewer.set(cell, std::nullopt);
        givens = isFinishedBy(chapter.taught, fewer) ? fewer : givens;
    }
    return givens;
}

Grid puzzleFor(const Chapter& chapter, double share, Random& random)
{
    while (true) {
        const Grid base = generate(orderFor(chapter), Random(random.below(1 << 30))).value();
        if (const std::optional<Grid> puzzle = eased(base, chapter, share, random)) {
            return chapter.taught.size() == 1 ? thinned(*puzzle, chapter, random) : *puzzle;
        }
    }
}

/// The chapter's subject is the easiest step there, and it places a digit or opens one. A side path
/// leaves out easier techniques, so there it is the easiest of those taught.
bool isExercise(const Position& position, const Chapter& chapter)
{
    const std::optional<Step> step =
        easiestProvedStep(position, isSidePath(chapter.unit) ? Search{chapter.taught} : Search{});
    if (chapter.subject.empty()) {
        return step && step->technique == Technique::HiddenSingle &&
               !singlesNeedingRules(position).empty();
    }
    return step && chapter.subject.contains(step->technique) &&
           (asksForDigit(step->technique) ||
            (step->place.empty() && Telling::alone(*step, position).sequel));
}

Position exerciseFor(const Chapter& chapter, double share, Random& random)
{
    while (true) {
        Position position(puzzleFor(chapter, share, random));
        std::vector<Position> found;
        for (const Step& step : solutionPath(position, {chapter.taught}).steps) {
            if (isExercise(position, chapter)) {
                found.push_back(position);
            }
            apply(step, position);
        }
        if (!found.empty()) {
            return std::ranges::min(found, {}, [&](const Position& each) {
                return std::abs(each.digits().filledCells().size() -
                                share * each.rules().cells().size());
            });
        }
    }
}

void printChapter(const Chapter& chapter, Random random)
{
    const auto print = [&](const std::string& part, const PuzzleState& state) {
        std::cout << chapter.id() << '/' << part << '\t' << libraryLine(state).toStdString()
                  << '\n';
    };
    // The chapter on the two sides mixes the exercises of those before it.
    if (chapter.exerciseCount() > 0 && chapter.subject.size() <= 1) {
        const int wanted = kept * Chapter::usualExercises;
        std::vector<Position> exercises;
        exercises.reserve(wanted);
        for (int index = 0; index < wanted; ++index) {
            exercises.push_back(exerciseFor(chapter, fullness.at(index / kept), random));
        }
        std::ranges::stable_sort(exercises, {},
                                 [](const Position& each) { return each.emptyCells().size(); });
        for (int index = 0; index < std::ssize(exercises); ++index) {
            print(std::to_string(index / kept), stateBehind(exercises[index]));
        }
    }
    const double share = kindFor(chapter).hasClues() ? fullnessOfPuzzles / 3 : fullnessOfPuzzles;
    for (int index = 0; index < kept; ++index) {
        print("puzzle", PuzzleState(puzzleFor(chapter, share, random)));
    }
    std::cout.flush();
}

} // namespace
} // namespace tokisuji

// NOLINTNEXTLINE(bugprone-exception-escape): an exception may as well end this tool.
int main()
{
    std::cout << "# Made by make_course. A line starts with a chapter, and a grade of exercise or "
                 "“puzzle”.\n";
    std::uint64_t stream = 0;
    for (const tokisuji::Chapter& chapter : tokisuji::chapters()) {
        tokisuji::printChapter(chapter, tokisuji::Random(1, ++stream));
    }
}

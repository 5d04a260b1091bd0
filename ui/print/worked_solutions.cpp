#include "ui/print/worked_solutions.h"

#include "core/hints/shortest.h"

namespace tokisuji {

WorkedSolutions::WorkedSolutions(const Booklet& issue, const PageLayout& layout,
                                 const PrintOptions& options, std::stop_token stop)
    : setter(layout, options, 1), issue_(issue), forWholePuzzles_(options.worked),
      marks_(options.marks), stop_(std::move(stop))
{
}

const std::vector<Passage>& WorkedSolutions::passagesOf(int puzzle, const KnownWays& known)
{
    auto& [latest, earlier] = recent_;
    if (latest.first != puzzle) {
        latest.swap(earlier);
    }
    if (latest.first != puzzle) {
        latest = {puzzle, passagesAlong(wayOf(puzzle, known), puzzle)};
    }
    return latest.second;
}

std::vector<Passage> WorkedSolutions::findPassagesOf(int puzzle, KnownWays& known) const
{
    const PrintedPuzzle& printed = issue_.puzzles.at(puzzle);
    const Steps way = wayOf(puzzle, known);
    if (!way.empty() && printed.state.rules().isClassic() && !isBasic(hardestOf(way))) {
        known.try_emplace(puzzle, way);
    }
    return passagesAlong(way, puzzle);
}

Steps WorkedSolutions::wayOf(int puzzle, const KnownWays& known) const
{
    const PrintedPuzzle& printed = issue_.puzzles.at(puzzle);
    if (printed.exercise || !forWholePuzzles_) {
        return {};
    }
    const auto way = known.find(puzzle);
    return way != known.end()
               ? way->second.unpacked()
               : shortestPath(printed.startOfSolution(marks_), {.stop = stop_}).steps;
}

std::vector<Passage> WorkedSolutions::passagesAlong(const Steps& way, int puzzle) const
{
    const PrintedPuzzle& printed = issue_.puzzles.at(puzzle);
    return printed.exercise || forWholePuzzles_
               ? setter.workedSolution(printed, way, issue_.numberOf(puzzle), stop_)
               : std::vector<Passage>();
}

} // namespace tokisuji

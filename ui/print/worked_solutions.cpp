#include "ui/print/worked_solutions.h"

#include "ui/print/on_threads.h"

namespace tokisuji {

KnownWays classicWaysOf(const Booklet& issue, const PrintOptions& options,
                        const ProgressReport& progress)
{
    KnownWays ways;
    const auto find = [&](int index) -> std::optional<PackedSteps> {
        const PrintedPuzzle& puzzle = issue.puzzles[index];
        if (puzzle.exercise || !puzzle.rules().isClassic()) {
            return std::nullopt;
        }
        return PackedSteps(wayToShowFrom(puzzle.startOfSolution(options.marks), progress.stop));
    };
    makeOnThreads(static_cast<int>(issue.puzzles.size()), progress, find,
                  [&](int index, const std::optional<PackedSteps>& way) {
                      if (way) {
                          ways.emplace(index, *way);
                      }
                  });
    return ways;
}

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
        latest = {puzzle, makePassages(puzzle, known)};
    }
    return latest.second;
}

std::vector<Passage> WorkedSolutions::makePassages(int puzzle, const KnownWays& known) const
{
    const PrintedPuzzle& printed = issue_.puzzles.at(puzzle);
    if (!printed.exercise && !forWholePuzzles_) {
        return {};
    }
    Steps way;
    if (known.contains(puzzle)) {
        way = known.at(puzzle).unpacked();
    } else if (!printed.exercise) {
        way = wayToShowFrom(printed.startOfSolution(marks_), stop_);
    }
    return setter.workedSolution(printed, way, issue_.numberOf(puzzle), stop_);
}

} // namespace tokisuji

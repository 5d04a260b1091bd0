#include "core/exact/kernels.h"
#include "core/exact/reference_solver.h"
#include "core/exact/solver.h"
#include "core/formats/library_line.h"
#include "core/generate/generator.h"
#include "core/hints/deadline.h"
#include "core/hints/grade.h"
#include "core/hints/shortest.h"
#include "core/hints/why.h"
#include "tests/bench/cases.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <map>

namespace tokisuji {
namespace {

/// An iteration is every puzzle, so that no run gets an easier share of them than another.
template <typename Work>
void addForEach(const std::string& name, const Puzzles& puzzles, const Work& work)
{
    benchmark::RegisterBenchmark(name.c_str(), [&puzzles, work](benchmark::State& state) {
        for ([[maybe_unused]] const auto iteration : state) {
            for (const Grid& puzzle : puzzles) {
                benchmark::DoNotOptimize(work(puzzle));
            }
        }
        state.SetItemsProcessed(state.iterations() * std::ssize(puzzles));
    })->Unit(benchmark::kMillisecond);
}

void addOrder(const std::string& name, const Order& order)
{
    benchmark::RegisterBenchmark(name.c_str(), [order](benchmark::State& state) {
        Seed seed = 0;
        for ([[maybe_unused]] const auto iteration : state) {
            benchmark::DoNotOptimize(generate(order, Random(seed++)));
        }
        state.SetItemsProcessed(state.iterations());
    })->Unit(benchmark::kMillisecond);
}

double millisecondsSince(std::clock_t start)
{
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// What the window does for the Hint key.
Path hintAt(const Position& position, const Search& basic, const Search& all)
{
    Path path = pathToNextDigit(position, basic);
    if (path.stuck) {
        path = promptHint(position, all);
    }
    return path;
}

/// CPU time, at every position of every puzzle's path.
void timeHints(benchmark::State& state, const Puzzles& puzzles)
{
    const Search basic{techniquesUpTo(Level::Hard)};
    const Search all;
    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Grid& puzzle : puzzles) {
            Position position(puzzle);
            for (const Step& step : solutionPath(position).steps) {
                const std::clock_t start = std::clock();
                benchmark::DoNotOptimize(hintAt(position, basic, all));
                milliseconds.push_back(millisecondsSince(start));
                apply(step, position);
            }
        }
    }
    std::ranges::sort(milliseconds);
    state.counters["positions"] = static_cast<double>(milliseconds.size());
    state.counters["median_ms"] = milliseconds.at(milliseconds.size() / 2);
    state.counters["p99_ms"] = milliseconds.at(milliseconds.size() * 99 / 100);
    state.counters["worst_ms"] = milliseconds.back();
}

/// The same, on four generated puzzles of each level that the kind has.
void timeHintsOfKind(benchmark::State& state, const GridKind& kind)
{
    Puzzles puzzles;
    for (const Level level : allLevels) {
        for (Seed seed = 0; seed < 4 && !objectionTo(Order{.level = level}.forKind(kind)); ++seed) {
            puzzles.push_back(generate(level, Random(seed), {}, kind).value());
        }
    }
    timeHints(state, puzzles);
}

void addHintsOfKinds()
{
    std::vector<GridKind> kinds{{6}, {12}, {16}};
    for (const Variant variant : allVariants) {
        kinds.push_back({classicSide, {variant}});
    }
    for (const GridKind& kind : kinds) {
        const std::string name = kind.variants.empty() ? std::to_string(kind.side)
                                                       : std::string(idOf(*kind.variants.begin()));
        benchmark::RegisterBenchmark(("grids/" + name).c_str(), timeHintsOfKind, kind)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
}

/// How long a search goes on after it is asked to stop, at several moments of its work.
void timeStopping(benchmark::State& state, const std::function<void(const Search&)>& run)
{
    using namespace std::chrono_literals;
    std::chrono::duration<double, std::milli> worst{};
    for ([[maybe_unused]] const auto iteration : state) {
        for (const std::chrono::milliseconds limit : {5ms, 50ms, 500ms, 2000ms}) {
            const auto end = std::chrono::steady_clock::now() + limit;
            const Deadline deadline(limit);
            run({.stop = deadline.token()});
            worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - end);
        }
    }
    state.counters["worst_ms"] = worst.count();
}

void addStopping()
{
    std::string line;
    std::getline(std::ifstream(SOURCE_DIR "/tests/fixtures/slow-puzzle.txt"), line);
    const auto state = std::get<PuzzleState>(readLibraryLine(QString::fromStdString(line)));
    const Position position(state);
    const Candidate truth = solve(position).found.at(0).entriesIn(Rules().cells()).first();
    const std::map<std::string, std::function<void(const Search&)>> searches{
        {"shortest", [=](const Search& search) { shortestPath(position, search); }},
        {"steps", [=](const Search& search) { availableSteps(position, search); }},
        {"why", [=](const Search& search) { askWhy(truth, state, search); }},
        {"simplest", [=](const Search& search) { askSimplest(truth, state, state, search); }}};
    for (const auto& [name, run] : searches) {
        benchmark::RegisterBenchmark(("stop/" + name).c_str(), timeStopping, run)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
}

/// The steps above hard that the shortest way saves, and its CPU time for the slowest master
/// puzzle.
void compareWays(benchmark::State& state, const Puzzles& puzzles)
{
    const auto aboveHard = [](const Path& path) {
        return static_cast<double>(
            std::ranges::count_if(path.steps, std::not_fn(isBasic), &Step::technique));
    };
    double worst = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Grid& puzzle : puzzles) {
            const std::clock_t start = std::clock();
            state.counters["shortest"] += aboveHard(shortestPath(Position(puzzle)));
            const double milliseconds = millisecondsSince(start);
            worst = levelOf(puzzle) == Level::Master ? std::max(worst, milliseconds) : worst;
            state.counters["plain"] += aboveHard(solutionPath(Position(puzzle)));
        }
    }
    state.counters["worst_master_ms"] = worst;
}

} // namespace

void addEngineCases(const Puzzles& puzzles)
{
    addForEach("solve/reference", puzzles,
               [](const Grid& puzzle) { return solvePlainly(Position(puzzle)); });
    for (const Kernel& kernel : kernels()) {
        addForEach("solve/" + std::string(kernel.name), puzzles,
                   [kernel](const Grid& puzzle) { return solve(puzzle, kernel); });
    }
    for (const Level level : {Level::Easy, Level::Hard, Level::Master, Level::Extreme}) {
        addForEach("grade/up-to-" + std::string(idOf(level)), puzzles,
                   [search = Search{techniquesUpTo(level)}](const Grid& puzzle) {
                       return gradeOf(puzzle, search);
                   });
    }
    addForEach("proved-path", puzzles,
               [](const Grid& puzzle) { return solutionPath(Position(puzzle)); });
    benchmark::RegisterBenchmark("hint", timeHints, std::cref(puzzles))
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
    benchmark::RegisterBenchmark("shortest", compareWays, std::cref(puzzles))
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);

    addOrder("generate/minimal", {.symmetry = Symmetry::None});
    for (const Level level : allLevels) {
        addOrder("generate/" + std::string(idOf(level)), {.level = level});
    }
    for (const TechniqueInfo& info : ladderOf(Rules())) {
        if (info.level == Level::Hard) {
            addOrder("generate/" + std::string(info.id), {.required = info.technique});
        }
    }
    addStopping();
    addHintsOfKinds();
}

} // namespace tokisuji

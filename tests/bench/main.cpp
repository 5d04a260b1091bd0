#include "core/exact/solver.h"
#include "core/formats/library_line.h"
#include "core/model/notation.h"
#include "tests/bench/cases.h"

#include <QGuiApplication>

#include <benchmark/benchmark.h>

#include <fstream>
#include <iostream>

namespace tokisuji {
namespace {

/// A classic puzzle at the start of the line, or a library line of any grid.
std::optional<Grid> givensIn(const std::string& line)
{
    const QString text = QString::fromStdString(line);
    if (!isLibraryLine(text)) {
        return fromNotation<Grid>(line.substr(0, Rules().cellCount()));
    }
    const Reading reading = readLibraryLine(text);
    const auto* state = std::get_if<PuzzleState>(&reading);
    return state != nullptr ? std::optional(state->givens) : std::nullopt;
}

/// The proper puzzles among those that start a line.
Puzzles puzzlesIn(const char* path)
{
    Puzzles puzzles;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        const std::optional<Grid> grid = givensIn(line);
        if (grid && !grid->isFull() && verdictOf(*grid) == Verdict::One) {
            puzzles.push_back(*grid);
        }
    }
    return puzzles;
}

} // namespace
} // namespace tokisuji

/// Usage: benchmarks [--benchmark_filter=REGEX ...] [FILE]
// NOLINTNEXTLINE(bugprone-exception-escape): an exception may as well end this tool.
int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    const char* path = argc > 1 ? argv[1] : SOURCE_DIR "/tests/fixtures/signatures.txt";
    const tokisuji::Puzzles puzzles = tokisuji::puzzlesIn(path);
    if (puzzles.empty() || argc > 2) {
        std::cerr << "benchmarks: name one file whose lines start with proper puzzles, or none\n";
        return 1;
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    tokisuji::addEngineCases(puzzles);
    tokisuji::addBoardCases(puzzles);
    tokisuji::addReaderCases(puzzles);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}

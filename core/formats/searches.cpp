#include "core/formats/searches.h"

#include "core/exact/any_grid.h"
#include "core/exact/solver.h"
#include "core/formats/board.h"
#include "core/formats/limits.h"

#include <future>

namespace tokisuji {
namespace {

/// None if the search was stopped, or ran out of time.
std::optional<Verdict> verdictInTime(const Position& position,
                                     const std::function<bool()>& isStopped)
{
    if (position.rules().isClassic()) {
        return solve(position).verdict();
    }
    constexpr std::chrono::milliseconds glance{20};
    const auto end = std::chrono::steady_clock::now() + limits::search;
    std::stop_source stop;
    std::future<Verdict> search = std::async(
        std::launch::async, [&] { return AnyGrid(position).solve(stop.get_token()).verdict(); });
    while (search.wait_for(glance) == std::future_status::timeout) {
        if (isStopped() || std::chrono::steady_clock::now() > end) {
            stop.request_stop();
            return std::nullopt;
        }
    }
    return search.get();
}

} // namespace

std::optional<Grid> onlySolutionOf(const Grid& givens)
{
    if (givens.rules().isClassic()) {
        const Solutions solutions = solve(givens);
        return solutions.verdict() == Verdict::One ? std::optional(solutions.found[0])
                                                   : std::nullopt;
    }
    return AnyGrid(givens).hasOneSolution(limits::patience)
               ? std::optional(AnyGrid(givens).solve().found[0])
               : std::nullopt;
}

void requireSolution(const Grid& solution, Record& record)
{
    const Grid& givens = std::get<PuzzleState>(record.reading).givens;
    const Fault fault{Formats::tr("The rules that were read do not lead to the solution stored "
                                  "with this puzzle, so it has other rules too.")};

    if (solution.clashes().empty() && keepsDigitsOf(solution, givens)) {
        record.proviso = {Proviso::Ground::Solution, fault};
    } else {
        record = {record.line, fault};
    }
}

void settleProviso(Record& record, const std::function<bool()>& isStopped)
{
    const std::optional<Proviso> proviso = std::exchange(record.proviso, std::nullopt);
    if (!proviso) {
        return;
    }
    PuzzleState start = std::get<PuzzleState>(record.reading);
    start.digits = start.givens;
    const std::optional<Verdict> verdict = verdictInTime(Position(start.givens), isStopped);
    const bool isSukaku = verdict == Verdict::Several && !start.removed.empty() &&
                          proviso->ground == Proviso::Ground::Words &&
                          verdictInTime(Position(start), isStopped) == Verdict::One;
    if (verdict ? verdict == Verdict::Several && !isSukaku
                : proviso->ground == Proviso::Ground::Drawing) {
        record = {record.line, proviso->fault};
    }
}

} // namespace tokisuji

#include "core/generate/clue_setter.h"

#include "core/exact/any_grid.h"
#include "core/exact/solver.h"
#include "core/generate/cages.h"
#include "core/generate/inspector.h"
#include "core/generate/marks_and_lines.h"
#include "core/hints/grade.h"

#include <algorithm>

namespace tokisuji {
namespace {

int largestCageFor(const Order& order)
{
    const Level level =
        order.required ? infoOf(*order.required).level : order.level.value_or(Level::Medium);
    return std::min(order.kind.side - 1, std::clamp(static_cast<int>(level) + 2, 3, 6));
}

class ClueSetter {
public:
    ClueSetter(const Grid& solution, const Order& order, const Search& allowed, Random& random)
        : solution_(solution), order_(order), allowed_(allowed), random_(random),
          inspector_(order, allowed.stop), marks_(marksAndLinesFor(order.kind, solution, random))
    {
        if (order.kind.variants.contains(Variant::Killer)) {
            cages_.emplace(solution, largestCageFor(order), random);
        }
    }

    std::optional<Grid> set()
    {
        const bool isEasy = infoOf(*allowed_.techniques.rbegin()).level <= Level::Easy;
        return cages_ && !isEasy && order_.givens.least == 0 ? withoutGivens(*cages_)
                                                             : withGivens();
    }

private:
    Rules rules() const
    {
        return withClues(solution_.rules(), marks_, cages_ ? cages_->clues() : std::vector<Clue>{});
    }

    bool isStopped() const { return allowed_.stop.stop_requested(); }

    /// The inspector takes the finish of an unrated or an extreme puzzle on trust.
    bool isAsOrdered(const Grid& puzzle) const
    {
        const bool isGraded =
            order_.isRated() && !infoOf(*allowed_.techniques.rbegin()).isForcing();
        return inspector_.approves(puzzle) && (isGraded || gradeOf(puzzle, allowed_));
    }

    std::optional<Grid> withGivens()
    {
        constexpr int patience = 2000;
        Grid puzzle(rules());
        const std::vector<CellSet> orbits =
            random_.shuffled(orbitsOf(order_.symmetry, order_.kind.side));
        std::vector<CellSet> given;
        Position position(puzzle);
        workThrough(position, allowed_);
        for (const CellSet& orbit : orbits) {
            const bool isWanted = position.isFull()
                                      ? puzzle.filledCells().size() < order_.givens.least
                                      : orbit.intersects(position.emptyCells());
            if (isWanted && !isStopped()) {
                given.push_back(orbit);
                for (const Candidate entry : solution_.entriesIn(orbit)) {
                    puzzle.set(entry.cell(), entry.digit());
                    position.place(entry);
                }
                workThrough(position, allowed_);
            }
        }
        for (const CellSet& orbit : given) {
            Grid fewer = puzzle;
            std::ranges::for_each(orbit, [&](Cell cell) { fewer.set(cell, std::nullopt); });
            if (fewer.filledCells().size() >= order_.givens.least &&
                AnyGrid(fewer).hasOneSolution(patience) && gradeOf(fewer, allowed_)) {
                puzzle = fewer;
            }
        }
        return isAsOrdered(puzzle) ? std::optional(puzzle) : std::nullopt;
    }

    std::optional<Grid> withoutGivens(CageLayout& cages)
    {
        constexpr int mostRounds = 8;
        constexpr int mostCuts = 200;
        int cuts = 0;
        // A cage of one cell is a given by another name.
        for (int round = 0; round < mostRounds && !cages.hasCageOfOneCell(); ++round) {
            Position position{Grid(rules())};
            const int cutsBefore = cuts;
            for (workThrough(position, allowed_); !position.isFull();
                 workThrough(position, allowed_)) {
                if (isStopped() || ++cuts > mostCuts) {
                    return std::nullopt;
                }
                cages.recutAt(random_.oneOf(position.emptyCells()));
                PuzzleState state = stateBehind(position);
                state.givens = Grid(rules());
                state.digits = state.digits.under(state.rules());
                position = Position(state);
            }
            if (isAsOrdered(position.givens())) {
                return position.givens();
            }
            // With no cut it was finished, and so was too easy.
            for (int merges = 0; merges < 2 && cuts == cutsBefore; ++merges) {
                cages.mergeSome(largestCageFor(order_) + 1);
            }
        }
        return std::nullopt;
    }

    const Grid& solution_;
    const Order& order_;
    const Search& allowed_;
    Random& random_;
    Inspector inspector_;
    Clues marks_;
    std::optional<CageLayout> cages_;
};

} // namespace

std::optional<Grid> setWithClues(const Grid& solution, const Order& order, const Search& allowed,
                                 Random& random)
{
    std::optional<Grid> puzzle = ClueSetter(solution, order, allowed, random).set();
    // A small grid may have no room for some kind of line.
    return puzzle && std::ranges::includes(GridKind::of(puzzle->rules()).variants,
                                           order.kind.variants)
               ? puzzle
               : std::nullopt;
}

} // namespace tokisuji

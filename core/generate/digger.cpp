#include "core/generate/digger.h"

#include "core/exact/any_grid.h"
#include "core/exact/solver.h"
#include "core/generate/clue_setter.h"
#include "core/generate/full_grids.h"
#include "core/generate/inspector.h"
#include "core/hints/grade.h"
#include "core/hints/proved.h"

namespace tokisuji {
namespace {

class Digger {
public:
    Digger(const Order& order, const std::stop_token& stop)
        : order_(order), allowed_{order.allowed(), stop}
    {
        // Further rules let a puzzle get so sparse that nested nets would take minutes over a hint.
        allowed_.techniques.erase(Technique::NestedForcingNet);
        if (!order.isRated() && order.kind.hasClues()) {
            allowed_.techniques = techniquesUpTo(Level::Hard);
        }
        // Nets do nearly all that the rungs below them do, and sooner.
        if (!order.required && allowed_.techniques.contains(Technique::ForcingNet)) {
            std::erase_if(allowed_.techniques, [](Technique each) {
                return !isBasic(each) && each != Technique::ForcingNet;
            });
        }
    }

    const Search& allowed() const { return allowed_; }

    Grid dig(Grid puzzle, Random& random) const
    {
        std::vector<CellSet> orbits =
            random.shuffled(orbitsOf(order_.symmetry, puzzle.rules().side()));
        // Singles are quick to ask, and take out most of what can go.
        const bool hasEverySingle =
            std::ranges::includes(allowed_.techniques, techniquesUpTo(Level::Easy));
        if (hasEverySingle) {
            blank(puzzle, orbits,
                  [](const Grid& fewer) { return AnyGrid(fewer).yieldsToSingles(); });
        }
        if (!hasEverySingle || order_.level != Level::Easy) {
            blank(puzzle, orbits, [this](const Grid& fewer) { return canBeFinished(fewer); });
        }
        return puzzle;
    }

private:
    /// Leaves in `orbits` those that had to stay.
    template <typename Test>
    void blank(Grid& puzzle, std::vector<CellSet>& orbits, const Test& isFit) const
    {
        std::erase_if(orbits, [&](const CellSet& orbit) {
            Grid fewer = puzzle;
            for (const Cell cell : orbit) {
                fewer.set(cell, std::nullopt);
            }
            if (fewer.filledCells().size() < order_.givens.least ||
                allowed_.stop.stop_requested() || !isFit(fewer)) {
                return false;
            }
            puzzle = fewer;
            return true;
        });
    }

    bool canBeFinished(const Grid& puzzle) const
    {
        // Proving that a sparse large grid has one solution could take minutes.
        const bool isLarge = puzzle.rules().side() > classicSide;
        if (!order_.isRated() && isLarge) {
            return false;
        }
        if (AnyGrid(puzzle).yieldsToSingles() && order_.level > Level::Easy) {
            return true;
        }
        if (!AnyGrid(puzzle).hasOneSolution(isLarge ? 500 : 100000)) {
            return false;
        }
        if (!order_.isRated()) {
            return true;
        }
        const std::optional<Grade> grade = gradeOf(puzzle, allowed_);
        return grade && (order_.level != Level::Beginner ||
                         grade->rating <= infoOf(Technique::HiddenSingle).rating);
    }

    const Order& order_;
    Search allowed_;
};

/// Under a given they would say nothing.
Grid withoutMarksOnGivens(const Grid& puzzle)
{
    Design design = puzzle.rules().design();
    for (Rule& rule : design.rules) {
        if (auto* parity = std::get_if<Parity>(&rule)) {
            *parity = {parity->even - puzzle.filledCells(), parity->odd - puzzle.filledCells()};
            return puzzle.under(Rules(design));
        }
    }
    return puzzle;
}

} // namespace

std::optional<Grid> digToOrder(const Order& order, Random& random, const std::stop_token& stop)
{
    const Digger digger(order, stop);
    const Inspector inspector(order, stop);
    while (!stop.stop_requested()) {
        const std::optional<Grid> solution = tryForFullGrid(order.kind, random);
        if (!solution) {
            continue;
        }
        if (order.kind.hasClues()) {
            if (std::optional<Grid> puzzle =
                    setWithClues(*solution, order, digger.allowed(), random)) {
                return puzzle;
            }
            continue;
        }
        Grid puzzle = withoutMarksOnGivens(digger.dig(*solution, random));
        const bool keptItsRules =
            puzzle.rules().design().rules.size() == solution->rules().design().rules.size();
        if (keptItsRules && inspector.approves(puzzle)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

} // namespace tokisuji

#include "core/generate/generator.h"

#include "core/classic/errands.h"
#include "core/classic/wire.h"
#include "core/exact/solver.h"
#include "core/generate/digger.h"
#include "core/generate/disguise.h"
#include "core/generate/drafts.h"
#include "core/generate/inspector.h"
#include "core/generate/stock.h"

#include <algorithm>
#include <limits>

namespace tokisuji {
namespace {

/// How a climb goes. It starts again elsewhere when it has come no nearer for `staleMoves`, and
/// a move may take it further away by `leeway` on average, to get it out of a dead end.
struct Gait {
    int staleMoves;
    int leeway;
};
constexpr Gait freeGait{300, 2};
constexpr Gait fixedCellsGait{5000, 5};

/// How a search leaves the stock behind.
struct Walk {
    /// It ends when it has met so many new solutions, or has inspected so many puzzles.
    int solutions;
    int inspections;
    /// How far from the order it may stray meanwhile.
    int distance;
    /// One start in so many is from scratch, so that a long run does not exhaust the stock.
    int startsPerFresh = 8;
};
constexpr Walk shortWalk{1, 4, 0, std::numeric_limits<int>::max()};

/// Triples have a large stock and need not go far from it. Higher up the ladder, each inspection
/// takes longer.
Walk fullWalkFor(const Order& order)
{
    const TechniqueInfo& info = infoOf(order.required.value_or(Technique::ForcingChain));
    if (info.technique <= Technique::HiddenTriple) {
        return {3, 200, 0, 16};
    }
    if (info.level >= Level::Master) {
        return {6, 200, Inspector::usesTechnique};
    }
    return {8, info.level == Level::Expert ? 1000 : 1500, Inspector::usesTechnique};
}

/// More givens than this make a puzzle look padded.
constexpr int usualGivens = 28;
constexpr int beginnersGivens = 36;
/// Digging seldom gets down to so few. It is quicker to choose the cells and search for digits.
constexpr int sparseGivens = 21;
/// After this many climbs, it is enough that excluded techniques are not needed.
constexpr int strictClimbs = 30;

/// Local search: from a fresh puzzle or one in stock, small changes towards the order.
class OrderSearch {
public:
    OrderSearch(const Order& order, Random& random, const std::stop_token& stop)
        : order_(order), random_(random), stop_(stop), inspector_(order, stop),
          stock_(stockFor(order)),
          fixedCells_(order.pattern || (order.givens.most <= sparseGivens && stock_.empty()))
    {
    }

    std::optional<Grid> find(Walk walk)
    {
        for (int climbs = 0; !stop_.stop_requested(); ++climbs) {
            if (climbs == strictClimbs) {
                inspector_.relax();
            }
            if (stock_.empty() || random_.below(walk.startsPerFresh) == 0) {
                puzzle_ = freshStart();
            } else {
                const Grid chosen = random_.oneOf(stock_);
                puzzle_ = Disguise::keepingSymmetryOf(chosen.filledCells(), random_)(chosen);
                wander(walk);
            }
            if (!climb(fixedCells_ ? fixedCellsGait : freeGait)) {
                continue;
            }
            if (!order_.pattern && (order_.isRated() || order_.givens != GivensRange())) {
                trim();
            }
            if (inspector_.approves(puzzle_)) {
                return puzzle_;
            }
        }
        return std::nullopt;
    }

private:
    Grid freshStart()
    {
        if (fixedCells_) {
            return freshFilling(order_.pattern
                                    ? *order_.pattern
                                    : sparsePattern(order_.symmetry, order_.givens, random_),
                                random_);
        }
        return freshPuzzle(order_.symmetry, order_.givens.least, random_);
    }

    Grid nearby()
    {
        return fixedCells_ ? refilled(puzzle_, random_)
                           : neighbourOf(puzzle_, order_.symmetry, order_.givens, random_);
    }

    /// Beyond `bound`, it need not be exact.
    int distanceOf(const Grid& grid, int bound = std::numeric_limits<int>::max()) const
    {
        if (!fixedCells_ || verdictOf(grid) == Verdict::One) {
            return inspector_.distanceOf(grid);
        }
        return bound < Inspector::ambiguous ? Inspector::ambiguous
                                            : Inspector::distanceOfAmbiguous(grid);
    }

    int leewayOf(Gait gait)
    {
        int steps = 0;
        while (random_.below(gait.leeway + 1) != 0) {
            ++steps;
        }
        return steps;
    }

    bool addsPadding(const Grid& next) const
    {
        const int allowed = std::max(usualGivens, order_.givens.least + 3);
        return next.filledCells().size() > std::max(allowed, puzzle_.filledCells().size());
    }

    bool climb(Gait gait)
    {
        int distance = distanceOf(puzzle_);
        int nearest = distance;
        for (int stale = 0; distance > 0 && stale < gait.staleMoves && !stop_.stop_requested();
             ++stale) {
            const Grid next = nearby();
            if (next == puzzle_) {
                continue;
            }
            const int bound = addsPadding(next) ? distance - 1 : distance + leewayOf(gait);
            if (const int nextDistance = distanceOf(next, bound); nextDistance <= bound) {
                puzzle_ = next;
                distance = nextDistance;
            }
            if (distance < nearest) {
                nearest = distance;
                stale = 0;
            }
        }
        return distance == 0;
    }

    /// Moves away from a puzzle in stock, keeping hold of its rare technique. The rest of the
    /// order is easy to climb back to.
    void wander(Walk walk)
    {
        const int mostGivens = std::max(puzzle_.filledCells().size(), usualGivens) + 4;
        std::vector<Grid> met = solve(puzzle_).found;
        while (std::ssize(met) <= walk.solutions && walk.inspections > 0 &&
               !stop_.stop_requested()) {
            // Changing a digit in place seldom leaves one solution, but is soon checked, and is
            // the likeliest way to a new one.
            const Grid next = random_.below(3) == 0 ? nearby() : refilled(puzzle_, random_);
            if (next == puzzle_ || verdictOf(next) != Verdict::One) {
                continue;
            }
            --walk.inspections;
            if (next.filledCells().size() <= mostGivens && distanceOf(next) <= walk.distance) {
                puzzle_ = next;
                const Grid solution = solve(puzzle_).found.front();
                if (std::ranges::find(met, solution) == met.end()) {
                    met.push_back(solution);
                }
            }
        }
    }

    /// Takes out givens that the order does not need.
    void trim()
    {
        const GivensRange goal{order_.givens.least, order_.isRated() ? usualGivens : 0};
        for (const CellSet& orbit : givenOrbits(puzzle_, order_.symmetry, random_)) {
            const Grid fewer = dig(puzzle_, {orbit}, goal);
            if (fewer != puzzle_ && distanceOf(fewer) == 0) {
                puzzle_ = fewer;
            }
        }
    }

    const Order& order_;
    Random& random_;
    std::stop_token stop_;
    Inspector inspector_;
    std::vector<Grid> stock_;
    bool fixedCells_;
    Grid puzzle_;
};

std::optional<Grid> searchFor(Order order, Random& random, const std::stop_token& stop, Walk walk)
{
    if (order.level == Level::Beginner && order.givens == GivensRange::widestFor(order.kind) &&
        !order.pattern && !order.kind.hasClues()) {
        order.givens.least =
            order.kind.side * order.kind.side * beginnersGivens / Rules().cellCount();
    }
    return order.kind.isClassic() ? OrderSearch(order, random, stop).find(walk)
                                  : digToOrder(order, random, stop);
}

std::optional<Grid> sendToGenerate(Errand errand, const Order& order, const Random& random,
                                   const std::stop_token& stop)
{
    std::optional<Grid> puzzle;
    Wire::read(run(errand, Wire::write(order), stop, &random.engine()), puzzle);
    return puzzle;
}

} // namespace

std::optional<Grid> generate(const Order& order, Random random, const std::stop_token& stop)
{
    if (!isClassicOnly && order.kind.isClassic()) {
        return sendToGenerate(Errand::Generate, order, random, stop);
    }
    return searchFor(order, random, stop, fullWalkFor(order));
}

Grid generate(Level level, Random random)
{
    return generate(level, random, {}).value_or(Grid{});
}

std::optional<Grid> generate(Level level, Random random, const std::stop_token& stop,
                             const GridKind& kind)
{
    if (!isClassicOnly && kind.isClassic()) {
        return sendToGenerate(Errand::GenerateToPlay, {.level = level}, random, stop);
    }
    return searchFor(Order{.level = level}.forKind(kind), random, stop, shortWalk);
}

Grid dailyPuzzle(std::chrono::year_month_day date)
{
    constexpr std::array fromSunday{Level::Hard,   Level::Easy,   Level::Easy, Level::Medium,
                                    Level::Medium, Level::Medium, Level::Hard};
    const Seed yyyymmdd = static_cast<Seed>(int{date.year()}) * 10000 +
                          Seed{unsigned{date.month()}} * 100 + unsigned{date.day()};
    return generate(fromSunday.at(std::chrono::weekday(date).c_encoding()), Random(yyyymmdd));
}

} // namespace tokisuji

#include "core/exact/solver.h"
#include "tests/support/puzzles.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// The oracle: plain backtracking, counting up to `limit`.
int countSolutionsPlainly(const Position& position, int limit)
{
    if (position.isFull()) {
        return 1;
    }
    const Cell cell = *std::ranges::min_element(
        position.emptyCells(), {}, [&](Cell each) { return position.candidates(each).size(); });
    int count = 0;
    for (const Digit digit : position.candidates(cell)) {
        if (count < limit) {
            Position next = position;
            next.place(Candidate::of(digit, cell));
            count += countSolutionsPlainly(next, limit - count);
        }
    }
    return count;
}

TEST(Solver, AnswersNoneOneOrSeveral)
{
    EXPECT_THAT(solve(gridOf(pairGivens)).found, testing::ElementsAre(gridOf(pairSolution)));
    EXPECT_EQ(solve(gridOf(pairSolution)).verdict(), Verdict::One);
    EXPECT_EQ(solve(gridOf(repeatedGivens)).verdict(), Verdict::None);
    EXPECT_EQ(solve(gridOf(unsolvableGivens)).verdict(), Verdict::None);
    EXPECT_EQ(solve(gridOf(ambiguousGivens)).verdict(), Verdict::Several);
    EXPECT_EQ(solve(Grid{}).verdict(), Verdict::Several);
}

TEST(Solver, RespectsRemovedCandidates)
{
    PuzzleState state = stateOf(pairGivens);
    state.removed = candidatesNamed("2r1c3");
    EXPECT_EQ(solve(Position(state)).verdict(), Verdict::None);
}

TEST(Solver, AgreesWithPlainBacktrackingOnProperAndSpoiltGrids)
{
    std::array<int, 3> verdicts{};
    for (Seed seed = 0; seed < 300; ++seed) {
        Random random(seed, 1);
        Grid grid = randomPuzzle(seed);
        if (random.below(2) == 0) {
            grid.set(random.shuffled(grid.filledCells()).front(), std::nullopt);
        }
        if (const Position position(grid); random.below(2) == 0) {
            const Candidate any =
                random.shuffled(position.candidatesOf(allDigits, allCells)).front();
            grid.set(any.cell(), any.digit());
        }
        const Solutions solutions = solve(grid);
        ASSERT_EQ(solutions.found.size(), countSolutionsPlainly(Position(grid), 2)) << grid;
        for (const Grid& solution : solutions.found) {
            EXPECT_TRUE(solution.isFull() && solution.clashes().empty());
            EXPECT_TRUE(grid.entriesIn(allCells).isSubsetOf(solution.entriesIn(allCells)));
        }
        EXPECT_EQ(solutions.differences().empty(), solutions.verdict() != Verdict::Several);
        ++verdicts.at(solutions.found.size());
    }
    EXPECT_THAT(verdicts, testing::Each(testing::Gt(30)));
}

} // namespace
} // namespace tokisuji

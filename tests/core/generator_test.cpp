#include "core/exact/solver.h"
#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "tests/support/puzzles.h"

namespace tokisuji {
namespace {

Grid filled(const Order& order, Seed seed)
{
    return generate(order, Random(seed), [] { return false; }).value();
}

TEST(Generator, MakesSymmetricOneSolutionPuzzlesOfEachLevel)
{
    for (const Level level : allLevels) {
        for (Seed seed = 0; seed < 6; ++seed) {
            const Grid puzzle = generate(level, Random(seed));
            SCOPED_TRACE(notation(puzzle));
            EXPECT_EQ(solve(puzzle).verdict(), Verdict::One);
            EXPECT_FALSE(solutionPath(Position(puzzle), {techniquesUpTo(level)}).stuck);
            if (level != Level::Beginner) {
                const auto below = static_cast<Level>(static_cast<int>(level) - 1);
                EXPECT_TRUE(solutionPath(Position(puzzle), {techniquesUpTo(below)}).stuck);
            }
            for (const Cell cell : puzzle.filledCells()) {
                EXPECT_TRUE(puzzle.at(Cell::fromIndex(80 - cell.index())));
            }
        }
    }
}

TEST(Generator, UnratedPuzzlesAreMinimalForTheirSymmetry)
{
    const std::vector<std::pair<Symmetry, std::string>> orbitsOfR1c2{
        {Symmetry::Rotate180, "r1c2 r9c8"},
        {Symmetry::Rotate90, "r1c2 r2c9 r9c8 r8c1"},
        {Symmetry::Mirror, "r1c2 r1c8"},
        {Symmetry::Diagonal, "r1c2 r2c1"},
        {Symmetry::None, "r1c2"}};
    for (const auto& [symmetry, names] : orbitsOfR1c2) {
        EXPECT_THAT(orbitsOf(symmetry), testing::Contains(cellsNamed(names)));
        const Grid puzzle = filled({.symmetry = symmetry}, 7);
        EXPECT_EQ(solve(puzzle).verdict(), Verdict::One);
        for (const CellSet& orbit : orbitsOf(symmetry)) {
            if (orbit.intersects(puzzle.filledCells())) {
                EXPECT_TRUE(orbit.isSubsetOf(puzzle.filledCells()));
                Grid fewer = puzzle;
                for (const Cell cell : orbit) {
                    fewer.set(cell, std::nullopt);
                }
                EXPECT_EQ(solve(fewer).verdict(), Verdict::Several);
            }
        }
    }
}

TEST(Generator, ASeedMeansTheSamePuzzleEverywhere)
{
    EXPECT_EQ(
        generate(Level::Medium, Random(3)),
        gridOf(
            ".1.5...4.2.......1...98.6..1....3.7...42.89...3.7....4..8.79...3.......2.7...5.8."));
    EXPECT_EQ(
        dailyPuzzle(std::chrono::year(2026) / 12 / 25),
        gridOf(
            "5..38.9..........8.....467..1..397..4...7...9..715..3..956.....1..........6.48..7"));
}

TEST(Generator, TheDailyPuzzleIsHardestAtTheWeekend)
{
    EXPECT_EQ(levelOf(dailyPuzzle(std::chrono::year(2026) / 12 / 26)), Level::Hard);
    EXPECT_EQ(levelOf(dailyPuzzle(std::chrono::year(2026) / 12 / 28)), Level::Easy);
}

TEST(Generator, FillsOrdersByTechnique)
{
    EXPECT_EQ(gradeOf(filled({.required = Technique::HiddenPair}, 1)).value().hardest(),
              Technique::HiddenPair);
    const Grid noLocks =
        filled({.level = Level::Medium, .without = {Technique::Pointing, Technique::Claiming}}, 1);
    EXPECT_EQ(levelOf(noLocks), Level::Medium);
    EXPECT_TRUE(gradeOf(noLocks, {{Technique::HiddenSingle, Technique::NakedSingle,
                                   Technique::NakedPair, Technique::HiddenPair}}));
}

TEST(Generator, KnowsAnOrderThatContradictsItself)
{
    EXPECT_TRUE(isConsistent({.level = Level::Medium, .required = Technique::NakedPair}));
    EXPECT_FALSE(isConsistent({.level = Level::Easy, .required = Technique::NakedPair}));
    EXPECT_FALSE(isConsistent({.level = Level::Hard, .required = Technique::NakedPair}));
    EXPECT_FALSE(isConsistent({.required = Technique::XWing, .without = {Technique::XWing}}));
    EXPECT_FALSE(isConsistent({.level = Level::Easy, .without = {Technique::NakedSingle}}));
}

TEST(Generator, GivesUpWhenAsked)
{
    int attempts = 0;
    EXPECT_FALSE(
        generate({.required = Technique::Jellyfish}, Random(1), [&] { return ++attempts > 3; }));
    EXPECT_EQ(attempts, 4);
}

} // namespace
} // namespace tokisuji

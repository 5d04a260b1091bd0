#include "core/cells/combinations.h"
#include "core/exact/solver.h"
#include "core/explain/explanation.h"
#include "core/generate/generator.h"
#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "core/model/notation.h"
#include "core/step/proof.h"
#include "tests/support/puzzles.h"

#include <gmock/gmock.h>

#include <numeric>

namespace tokisuji {
namespace {

Clue clueOn(ClueKind kind, std::initializer_list<const char*> names, int value = 0)
{
    Clue clue{kind, {}, value};
    std::ranges::transform(names, std::back_inserter(clue.cells),
                           [](auto name) { return cellNamed(name); });
    clue.bulb = kind == ClueKind::Arrow ? std::vector{clue.cells[0]} : clue.bulb;
    return clue;
}

Grid emptyGridWith(std::vector<Clue> clues)
{
    Design design = Design::plain(classicSide);
    design.rules.emplace_back(Clues{std::move(clues)});
    return Grid(Rules(design));
}

std::vector<Variant> variantsWithClues()
{
    std::vector<Variant> variants(allVariants.begin(), allVariants.end());
    std::erase_if(variants, [](Variant each) { return !hasClues(each); });
    return variants;
}

Grid madeWith(Variant variant, Level level, Seed seed, int side = classicSide)
{
    return generate(level, Random(seed), {}, {side, {variant}}).value();
}

/// From the rules as they are printed, with no use of Bond.
bool isObeyed(const Clue& clue, const Grid& grid)
{
    std::vector<int> v;
    std::ranges::transform(clue.cells, std::back_inserter(v),
                           [&](Cell c) { return grid.valueAt(c); });
    const auto [low, high] = std::ranges::minmax(v);
    const int sum = std::reduce(v.begin(), v.end());
    const bool differ = std::set(v.begin(), v.end()).size() == v.size();
    const Clues& clues = *grid.rules().design().find<Clues>();
    switch (clue.kind) {
    case ClueKind::Cage:
        return differ && sum == clue.value;
    case ClueKind::Inequality:
    case ClueKind::Thermometer:
        return differ && std::ranges::is_sorted(v);
    case ClueKind::Difference:
        return high - low == clue.value;
    case ClueKind::Ratio:
        return high == low * clue.value;
    case ClueKind::Xv:
        return sum == clue.value;
    case ClueKind::Arrow:
        return sum == 2 * v[0];
    case ClueKind::Renban:
        return differ && high - low + 1 == std::ssize(v);
    case ClueKind::Whisper:
        return std::ranges::adjacent_find(
                   v, [&](int a, int b) { return std::abs(a - b) < clue.value; }) == v.end();
    case ClueKind::Palindrome:
        return std::equal(v.begin(), v.end(), v.rbegin());
    case ClueKind::NoDot:
        return high - low != 1 && (!clues.marksEveryDouble || high != 2 * low);
    case ClueKind::NoXv:
        return sum != 5 && sum != 10;
    }
    return false;
}

/// Up to two, by trying every digit in every cell.
int countPlainly(Grid& grid)
{
    const Rules& rules = grid.rules();
    const CellSet empty = rules.cells() - grid.filledCells();
    if (std::ranges::any_of(rules.clues(), [&](const Clue& clue) {
            return !clue.cellSet().intersects(empty) && !isObeyed(clue, grid);
        })) {
        return 0;
    }
    int count = static_cast<int>(empty.empty());
    for (const Digit digit :
         empty.empty()
             ? DigitSet{}
             : rules.digits() - grid.digitsIn(rules.cellsOf(rules.housesOf(empty.first())))) {
        grid.set(empty.first(), digit);
        count += count < 2 ? countPlainly(grid) : 0;
        grid.set(empty.first(), std::nullopt);
    }
    return std::min(count, 2);
}

TEST(Clues, ImpossibleOnesAreToldApart)
{
    using enum ClueKind;
    EXPECT_EQ(flawIn(clueOn(Cage, {"r1c1", "r1c2"}, 17), 9), std::nullopt);
    EXPECT_EQ(flawIn(clueOn(Cage, {"r1c1", "r1c2"}, 18), 9), ClueFlaw::Impossible);
    EXPECT_EQ(flawIn(clueOn(Cage, {"r1c1", "r1c2", "r1c3"}, 5), 9), ClueFlaw::Impossible);
    EXPECT_EQ(flawIn(clueOn(Cage, {"r1c1", "r1c7"}, 5), 6), ClueFlaw::OffTheGrid);
    EXPECT_EQ(flawIn(clueOn(Thermometer, {"r1c1", "r1c2", "r1c1"}), 9), ClueFlaw::RepeatsACell);
    EXPECT_EQ(flawIn(clueOn(Ratio, {"r1c1", "r2c2"}, 2), 9), ClueFlaw::NotNeighbours);
    EXPECT_EQ(flawIn(clueOn(Xv, {"r1c1", "r1c2"}, 10), 5), ClueFlaw::Impossible);
    EXPECT_EQ(flawIn(clueOn(Whisper, {"r1c1"}, 5), 9), ClueFlaw::TooFewCells);
}

TEST(Clues, ACageIsBrokenOnceItsSumIsOutOfReach)
{
    Grid grid = emptyGridWith({clueOn(ClueKind::Cage, {"r1c1", "r1c2", "r1c3"}, 10)});
    grid.set(cellNamed("r1c1"), Digit::of(7));
    EXPECT_TRUE(grid.clashes().empty());
    grid.set(cellNamed("r1c2"), Digit::of(3));
    EXPECT_EQ(grid.clashes(), (CellSet{cellNamed("r1c1"), cellNamed("r1c2")}));
}

TEST(Clues, TenInFourCellsIsOneToFour)
{
    const Position position(
        emptyGridWith({clueOn(ClueKind::Cage, {"r1c1", "r1c2", "r2c1", "r2c2"}, 10)}));
    const Step step = easiestProvedStep(position, {}).value();
    EXPECT_EQ(step.technique, Technique::CageCombination);
    EXPECT_EQ(sumOf(digitsOf(step.remove)), 5 + 6 + 7 + 8 + 9);
    EXPECT_EQ(step.remove.size(), 20);
}

TEST(Clues, TheRuleOf45GivesTheCellThatSticksOut)
{
    const Position position(
        emptyGridWith({clueOn(ClueKind::Cage, {"r1c1", "r1c2", "r1c3", "r1c4", "r1c5"}, 25),
                       clueOn(ClueKind::Cage, {"r1c6", "r1c7", "r1c8", "r1c9", "r2c9"}, 27)}));
    const Step step = provedStepsOf(Technique::RuleOf45, position).at(0);
    EXPECT_EQ(notation(step.place.first()), "7r2c9");
    EXPECT_EQ(notation(citedBy(step)[0], position.rules()), "+r1-k1-k2");
}

TEST(Clues, TheExactSearchAgreesWithTryingEveryDigit)
{
    std::set<int> verdicts;
    for (const Variant variant : variantsWithClues()) {
        for (Seed seed = 0; seed < 6; ++seed) {
            Grid puzzle = madeWith(variant, Level::Easy, seed, 6);
            // As it is, without one of its givens, or with a digit at random.
            Random random(seed);
            const Cell cell = random.oneOf(puzzle.rules().cells() - puzzle.filledCells());
            if (seed % 3 == 1 && !puzzle.filledCells().empty()) {
                puzzle.set(puzzle.filledCells().first(), std::nullopt);
            } else if (seed % 3 == 2) {
                puzzle.set(cell, random.oneOf(Position(puzzle).candidates(cell)));
            }
            const int count = countPlainly(puzzle);
            EXPECT_EQ(solve(puzzle).found.size(), count) << idOf(variant) << ' ' << seed;
            verdicts.insert(count);
        }
    }
    EXPECT_THAT(verdicts, testing::ElementsAre(0, 1, 2));
}

TEST(Clues, EveryStepHoldsAndNoneCanBeStretchedToATrueCandidate)
{
    TechniqueSet met;
    const TechniqueSet citing =
        techniquesWhere([](const TechniqueInfo& info) { return info.traits().citesClues; });
    for (const Variant variant : variantsWithClues()) {
        const Grid puzzle = madeWith(variant, Level::Medium, 1);
        const CandidateSet right = solve(puzzle).found.at(0).entriesIn(puzzle.rules().cells());
        Position position(puzzle);
        for (int count = 0; const Step& next : solutionPath(position).steps) {
            for (const Technique technique : count++ % 12 == 0 ? citing : TechniqueSet{}) {
                for (Step step : stepsOf(technique, position)) {
                    met.insert(technique);
                    ASSERT_EQ(findFlaw(step, position), std::nullopt) << infoOf(technique).id;
                    ASSERT_TRUE(!step.remove.intersects(right) && step.place.isSubsetOf(right));
                    const CandidateSet all =
                        position.candidatesIn({(step.place | step.remove).first().cell()});
                    step.place.empty() ? step.remove = all& right : step.place = all - right;
                    ASSERT_NE(findFlaw(step, position), std::nullopt) << infoOf(technique).id;
                }
            }
            apply(next, position);
        }
        EXPECT_TRUE(position.isFull());
    }
    EXPECT_EQ(met, citing);
}

TEST(Clues, ANetFailsTheCheckWithoutItsLastNarrowing)
{
    const Position position(madeWith(Variant::Thermometer, Level::Medium, 2));
    int narrowings = 0;
    for (const Step& step : stepsOf(Technique::ForcingNet, position)) {
        ASSERT_EQ(findFlaw(step, position), std::nullopt);
        EXPECT_EQ(framesOf(step, position).back().figure.struck, step.remove);
        Step cut = step;
        auto& events = std::get<Net>(cut.pattern).events;
        if (events[events.size() - 2].kind == Net::Event::Kind::Narrow) {
            events.erase(events.end() - 2);
            EXPECT_NE(findFlaw(cut, position), std::nullopt);
            ++narrowings;
        }
    }
    EXPECT_GT(narrowings, 5);
}

TEST(Clues, EachKindIsMadeAtItsEasierLevels)
{
    for (const Variant variant : variantsWithClues()) {
        const GridKind kind{classicSide, {variant}};
        for (const Level level : {Level::Beginner, Level::Easy, Level::Medium, Level::Hard}) {
            if (level < easiestLevelOf(kind)) {
                EXPECT_EQ(objectionTo(Order{.level = level}.forKind(kind)),
                          Objection::TooEasyForTheGrid);
                continue;
            }
            const Grid puzzle = madeWith(variant, level, 3);
            EXPECT_EQ(GridKind::of(puzzle.rules()), kind);
            EXPECT_EQ(levelOf(puzzle), level) << idOf(variant);
            EXPECT_EQ(verdictOf(puzzle), Verdict::One);
            EXPECT_TRUE(variant != Variant::Killer || level <= Level::Easy ||
                        puzzle.filledCells().empty());
        }
    }
}

TEST(Clues, RulesThatContradictAreRefusedAtOnce)
{
    EXPECT_EQ(objectionTo(Order().forKind({9, {Variant::Kropki, Variant::NonConsecutive}})),
              Objection::NoSuchGrid);
    EXPECT_EQ(objectionTo(Order().forKind({4, {Variant::NonConsecutive}})), Objection::NoSuchGrid);
}

TEST(Clues, HintsAloneFinishAKillerAndEachEndsWithADigit)
{
    Position position(madeWith(Variant::Killer, Level::Hard, 4));
    while (!position.isFull()) {
        const Path hint = promptHint(position);
        ASSERT_FALSE(hint.stuck);
        ASSERT_FALSE(hint.steps.back().place.empty());
        for (const Step& step : hint.steps) {
            ASSERT_EQ(findFlaw(step, position), std::nullopt);
            apply(step, position);
        }
    }
}

} // namespace
} // namespace tokisuji

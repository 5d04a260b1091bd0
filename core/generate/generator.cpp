#include "core/generate/generator.h"

#include "core/exact/solver.h"
#include "core/hints/grade.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// Fills the grid at random. This does not borrow the exact solver's search, whose order may
/// change without changing what a seed means.
std::optional<Grid> randomCompletion(const Position& position, Random& random)
{
    if (position.isFull()) {
        return position.digits();
    }
    const Cell cell = *std::ranges::min_element(
        position.emptyCells(), {}, [&](Cell each) { return position.candidates(each).size(); });
    for (const Digit digit : random.shuffled(position.candidates(cell))) {
        Position next = position;
        next.place(Candidate::of(digit, cell));
        if (std::optional<Grid> grid = randomCompletion(next, random)) {
            return grid;
        }
    }
    return std::nullopt;
}

Grid withCellsFrom(const Grid& source, const CellSet& cells, Grid grid)
{
    for (const Cell cell : cells) {
        grid.set(cell, source.at(cell));
    }
    return grid;
}

/// Blanks each orbit that the puzzle can lose and still have one solution.
Grid dig(Grid puzzle, const std::vector<CellSet>& orbits)
{
    for (const CellSet& orbit : orbits) {
        const Grid fewer = withCellsFrom(Grid{}, orbit, puzzle);
        if (solve(fewer).verdict() == Verdict::One) {
            puzzle = fewer;
        }
    }
    return puzzle;
}

TechniqueSet allowedBy(const Order& order)
{
    return techniquesWhere([&](const TechniqueInfo& info) {
        return !order.without.contains(info.technique) &&
               (!info.isOptional() || info.technique == order.required) &&
               info.level <= order.level.value_or(info.level) &&
               info.technique <= order.required.value_or(info.technique);
    });
}

/// None if the puzzle is too hard for the order.
std::optional<Grade> gradeWithin(const Grid& puzzle, const Order& order, const Search& allowed)
{
    std::optional<Grade> grade = gradeOf(puzzle, allowed);
    // Beginners scan boxes. A single that shows only along a line is kept out of their puzzles.
    const bool needsLines = grade && grade->rating > infoOf(Technique::HiddenSingle).rating;
    return order.level == Level::Beginner && needsLines ? std::nullopt : grade;
}

bool isHardEnough(const Grid& puzzle, Grade grade, const Order& order)
{
    // The puzzle is judged with the techniques that it was made without, too.
    if (!order.without.empty() && !(order.required && infoOf(*order.required).isOptional())) {
        grade = gradeOf(puzzle).value_or(grade);
    }
    return grade.hardest() && (!order.level || grade.level() == order.level) &&
           (!order.required || grade.hardest() == order.required);
}

std::optional<Grid> attempt(const Order& order, const Search& allowed, Random& random)
{
    const Grid solution = randomCompletion(Position(Grid{}), random).value_or(Grid{});
    std::vector<CellSet> orbits = random.shuffled(orbitsOf(order.symmetry));
    Grid puzzle = dig(solution, orbits);
    if (!order.level && !order.required && order.without.empty()) {
        return puzzle;
    }
    // A minimal puzzle is often too hard: give digits back until the allowed techniques suffice.
    std::erase_if(orbits, [&](const CellSet& orbit) { return puzzle.at(orbit.first()); });
    std::optional<Grade> grade = gradeWithin(puzzle, order, allowed);
    for (; !grade; grade = gradeWithin(puzzle, order, allowed)) {
        puzzle = withCellsFrom(solution, orbits.back(), puzzle);
        orbits.pop_back();
    }
    return isHardEnough(puzzle, *grade, order) ? std::optional(puzzle) : std::nullopt;
}

} // namespace

bool isConsistent(const Order& order)
{
    const TechniqueSet allowed = allowedBy(order);
    const auto placesDigits = [](Technique each) { return each <= Technique::NakedSingle; };
    if (std::ranges::none_of(allowed, placesDigits)) {
        return false;
    }
    const Technique top = *allowed.rbegin();
    return (!order.required || top == order.required) &&
           (!order.level || infoOf(top).level == order.level);
}

std::optional<Grid> generate(const Order& order, Random random, const std::function<bool()>& giveUp)
{
    const Search allowed{allowedBy(order)};
    while (!giveUp()) {
        if (std::optional<Grid> puzzle = attempt(order, allowed, random)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

Grid generate(Level level, Random random)
{
    return generate({.level = level}, random, [] { return false; }).value_or(Grid{});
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

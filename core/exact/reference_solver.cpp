#include "core/exact/reference_solver.h"

namespace tokisuji {
namespace {

/// One state of the search. A filled cell stays in its digit's set, so a house with no place for a
/// digit is always a contradiction.
struct Trial {
    const Rules& rules;
    Table<Digit, CellSet> places;
    /// The houses that still lack each digit.
    Table<Digit, HouseSet> lacking;
    CellSet empty;

    void place(Digit digit, Cell cell)
    {
        for (const Digit other : rules.digits()) {
            places[other].erase(cell);
        }
        places[digit] -= rules.peersOf(cell);
        places[digit].insert(cell);
        lacking[digit] -= rules.housesOf(cell);
        empty.erase(cell);
    }

    DigitSet digitsAt(Cell cell) const
    {
        return rules.digits().where([&](Digit digit) { return places[digit].contains(cell); });
    }
};

/// The cells with at least one, two and three candidates, counted for all cells at once.
struct Census {
    explicit Census(const Trial& trial)
    {
        for (const Digit digit : trial.rules.digits()) {
            three |= two & trial.places[digit];
            two |= one & trial.places[digit];
            one |= trial.places[digit];
        }
    }

    CellSet one, two, three;
};

enum class Progress : std::uint8_t { Contradiction, Stalled, Placed };

Progress placeNakedSingles(Trial& trial)
{
    const Census census(trial);
    if (census.one != trial.rules.cells()) {
        return Progress::Contradiction;
    }
    const CellSet singles = trial.empty - census.two;
    for (const Digit digit : trial.rules.digits()) {
        for (const Cell cell : singles& trial.places[digit]) {
            if (!trial.places[digit].contains(cell)) {
                return Progress::Contradiction;
            }
            trial.place(digit, cell);
        }
    }
    return singles.empty() ? Progress::Stalled : Progress::Placed;
}

Progress placeHiddenSingles(Trial& trial)
{
    Progress progress = Progress::Stalled;
    for (const Digit digit : trial.rules.digits()) {
        for (const House house : trial.lacking[digit]) {
            const CellSet places = trial.places[digit] & trial.rules.cellsOf(house);
            if (places.empty()) {
                return Progress::Contradiction;
            }
            if (places.isSingle()) {
                trial.place(digit, places.first());
                progress = Progress::Placed;
            }
        }
    }
    return progress;
}

/// Places singles until none is left. False on a contradiction.
bool propagate(Trial& trial)
{
    Progress progress = Progress::Placed;
    while (progress == Progress::Placed) {
        progress = placeNakedSingles(trial);
        if (progress == Progress::Stalled) {
            progress = placeHiddenSingles(trial);
        }
    }
    return progress == Progress::Stalled;
}

/// The fewest candidates of which one must be true. Looking at digits in houses as well as at
/// cells is what refutes sparse impossible grids quickly.
CandidateSet narrowestChoice(const Trial& trial)
{
    const CellSet twoWay = trial.empty - Census(trial).three;
    const Cell cell = (twoWay.empty() ? trial.empty : twoWay).first();
    DigitSet digits = trial.digitsAt(cell);
    CellSet cells{cell};
    int width = digits.size();
    for (const Digit digit : trial.rules.digits()) {
        if (width <= 2) {
            break;
        }
        for (const House house : trial.lacking[digit]) {
            const CellSet places = trial.places[digit] & trial.rules.cellsOf(house);
            if (places.size() < width) {
                width = places.size();
                digits = {digit};
                cells = places;
            }
        }
    }
    return everyCandidate(digits, cells);
}

Grid gridOf(const Trial& trial)
{
    Grid grid(trial.rules);
    for (const Digit digit : trial.rules.digits()) {
        for (const Cell cell : trial.places[digit]) {
            grid.set(cell, digit);
        }
    }
    return grid;
}

void search(Trial trial, Solutions& solutions)
{
    if (!propagate(trial)) {
        return;
    }
    if (trial.empty.empty()) {
        solutions.found.push_back(gridOf(trial));
        return;
    }
    for (const Candidate choice : narrowestChoice(trial)) {
        Trial child = trial;
        child.place(choice.digit(), choice.cell());
        search(child, solutions);
        if (solutions.verdict() == Verdict::Several) {
            return;
        }
    }
}

} // namespace

Solutions solvePlainly(const Position& position)
{
    const Rules& rules = position.rules();
    Solutions solutions;
    if (!position.digits().clashes().empty()) {
        return solutions;
    }
    Trial root{position.rules(), {}, {}, {}};
    root.empty = position.emptyCells();
    for (const Digit digit : rules.digits()) {
        const CellSet& placed = position.digits().cellsHolding(digit);
        root.places[digit] = position.places(digit) | placed;
        root.lacking[digit] = rules.houses() - rules.housesTouching(placed);
    }
    search(root, solutions);
    return solutions;
}

} // namespace tokisuji

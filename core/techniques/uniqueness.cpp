#include "core/techniques/uniqueness.h"

#include "core/model/conflicts.h"
#include "core/step/shape.h"

#include <algorithm>
#include <set>

namespace tokisuji {
namespace {

/// One rectangle, and the ways to use it. The roof is the corners that have other candidates.
struct RectangleRules {
    Technique technique;
    const Position& position;
    StepSink& sink;
    Rectangle rectangle;
    CandidateSet guardians = rectangle.guardians(position);
    CellSet roof = cellsOf(guardians);

    void offer(const PremiseSet& premises, const CandidateSet& removals) const
    {
        sink.offer({.technique = technique,
                    .premises = premises,
                    .remove = removals & position.allCandidates(),
                    .pattern = rectangle});
    }

    bool roofIsASide() const { return roof.size() == 2 && !housesHolding(roof).empty(); }
    DigitSet otherThan(Digit digit) const { return rectangle.digits - DigitSet{digit}; }

    bool isConfined(Digit digit, HouseSet houses) const
    {
        return std::ranges::all_of(houses, [&](House house) {
            const CellSet places = position.places(digit, house);
            return !places.empty() && places.isSubsetOf(rectangle.cells);
        });
    }

    void oneCorner() const
    {
        if (roof.isSingle()) {
            offer({}, everyCandidate(rectangle.digits, roof));
        }
    }

    void oneDigit() const
    {
        if (roof.size() > 1 && digitsOf(guardians).isSingle()) {
            offer({}, conflictsOfAll(guardians));
        }
    }

    /// The roof's other digits act as one cell of a naked tuple.
    void tupleWithRoof(House house) const
    {
        (position.emptyCells(house) - roof).forEachSubset([&](const CellSet& cells) {
            const DigitSet digits = position.digitsFitting(cells) | digitsOf(guardians);
            if (digits.size() != cells.size() + 1 || digits.intersects(rectangle.digits)) {
                return;
            }
            CandidateSet removals;
            for (const Digit digit : digits) {
                removals |= conflictsOfAll(position.candidatesOf({digit}, cells | roof));
            }
            offer(cellPremises(cells), removals - everyCandidate(allDigits, cells | roof));
        });
    }

    void confinedDigit(Digit digit) const
    {
        if (technique == Technique::UniqueRectangle4 && roofIsASide()) {
            for (const House house : housesHolding(roof)) {
                if (isConfined(digit, {house})) {
                    offer({Premise::of(digit, house)}, everyCandidate(otherThan(digit), roof));
                }
            }
        } else if (technique == Technique::UniqueRectangle6 && roof.size() == 2 && !roofIsASide()) {
            for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
                const HouseSet lines = housesTouching(roof) & housesOfKind(kind);
                if (isConfined(digit, lines)) {
                    offer(housePremises({digit}, lines), everyCandidate({digit}, roof));
                }
            }
        } else if (technique == Technique::HiddenRectangle && roof.size() > 1) {
            for (const Cell floor : rectangle.cells - roof) {
                const CellSet opposite = rectangle.cells - peersOf(floor) - CellSet{floor};
                const HouseSet lines = housesTouching(opposite) & allLines;
                if (isConfined(digit, lines)) {
                    offer(housePremises({digit}, lines),
                          everyCandidate(otherThan(digit), opposite));
                }
            }
        }
    }

    void apply() const
    {
        const bool avoidable = technique == Technique::AvoidableRectangle;
        if (technique == Technique::UniqueRectangle1 || avoidable) {
            oneCorner();
        }
        if (avoidable || technique == (roofIsASide() ? Technique::UniqueRectangle2
                                                     : Technique::UniqueRectangle5)) {
            oneDigit();
        }
        if (technique == Technique::UniqueRectangle3 && roofIsASide() &&
            digitsOf(guardians).size() > 1) {
            for (const House house : housesHolding(roof)) {
                tupleWithRoof(house);
            }
        }
        for (const Digit digit : rectangle.digits) {
            confinedDigit(digit);
        }
    }
};

/// The pairs of digits that the corners could be left with. At least one corner must be there
/// already, by holding a digit or only those two candidates.
std::set<DigitSet> deadlyPairsOf(const CellSet& corners, const Position& position)
{
    const DigitSet placed = position.digits().digitsIn(corners);
    const CellSet empty = corners & position.emptyCells();
    std::set<DigitSet> pairs{placed};
    for (const Cell cell : empty) {
        pairs.insert(position.candidates(cell) | placed);
    }
    std::erase_if(pairs, [&](DigitSet pair) {
        return pair.size() != 2 || !std::ranges::all_of(empty, [&](Cell cell) {
                   return position.candidates(cell).intersects(pair);
               });
    });
    return pairs;
}

} // namespace

void findRectangles(Technique technique, const Position& position, StepSink& sink)
{
    const bool avoidable = technique == Technique::AvoidableRectangle;
    const CellSet usable =
        avoidable ? allCells - position.givens().filledCells() : position.emptyCells();
    for (const Cell topLeft : usable) {
        for (const Cell bottomRight : usable - peersOf(topLeft)) {
            if (bottomRight.row() <= topLeft.row() || bottomRight.column() <= topLeft.column()) {
                continue;
            }
            const CellSet corners{topLeft, bottomRight,
                                  Cell::at(topLeft.row(), bottomRight.column()),
                                  Cell::at(bottomRight.row(), topLeft.column())};
            if (!corners.isSubsetOf(usable) || (housesTouching(corners) & allBoxes).size() != 2 ||
                corners.isSubsetOf(position.emptyCells()) == avoidable) {
                continue;
            }
            for (const DigitSet pair : deadlyPairsOf(corners, position)) {
                RectangleRules{technique, position, sink, {corners, pair}}.apply();
            }
        }
    }
}

void findBug(Technique technique, const Position& position, StepSink& sink)
{
    const CellSet odd = position.emptyCells().where(
        [&](Cell cell) { return position.candidates(cell).size() != 2; });
    for (const Candidate guardian :
         position.candidatesOf(allDigits, odd.isSingle() ? odd : CellSet{})) {
        if (isGraveWithout(guardian, position)) {
            sink.offer(
                {.technique = technique, .place = {guardian}, .pattern = Guardian{guardian}});
        }
    }
}

} // namespace tokisuji

#include "core/techniques/tuples.h"

#include "core/techniques/locked_sets.h"

namespace tokisuji {
namespace {

Side sideOf(Technique technique)
{
    return infoOf(technique).family == Family::NakedTuple ? Side::Naked : Side::Hidden;
}

/// A hidden tuple that only clears another house is a naked tuple, and one that is hidden in its
/// box as well as its line is reported for the box.
bool isWorthReporting(const Tuple& hidden, const Position& position)
{
    const HouseSet box = housesHolding(hidden.cells) & allBoxes;
    const bool hiddenInBoxToo =
        !hidden.house.isBox() && !box.empty() &&
        position.candidatesOf(hidden.digits, cellsOf(box) - hidden.cells).empty();
    return !hiddenInBoxToo && !removalsInHouse(hidden, position).empty();
}

Step stepOf(Technique technique, const Tuple& tuple, const Position& position)
{
    // Every house that the cells share, so a tuple in a line and a box clears both at once.
    const CandidateSet elsewhere =
        position.candidatesOf(tuple.digits, cellsOf(housesHolding(tuple.cells)) - tuple.cells);
    return {.technique = technique,
            .premises = tuple.side == Side::Naked ? cellPremises(tuple.cells)
                                                  : housePremises(tuple.digits, {tuple.house}),
            .remove = removalsInHouse(tuple, position) | elsewhere};
}

} // namespace

std::vector<Tuple> tuplesIn(const Position& position, House house, Side side, int size)
{
    std::vector<Tuple> tuples;
    if (side == Side::Naked) {
        forEachLockedSet(
            position.emptyCells(house), size, [&](Cell cell) { return position.candidates(cell); },
            [&](const CellSet& cells, DigitSet digits) {
                tuples.push_back({side, house, cells, digits});
            });
    } else {
        forEachLockedSet(
            position.openDigits(house), size,
            [&](Digit digit) { return position.places(digit, house); },
            [&](DigitSet digits, const CellSet& cells) {
                tuples.push_back({side, house, cells, digits});
            });
    }
    return tuples;
}

CandidateSet removalsInHouse(const Tuple& tuple, const Position& position)
{
    return tuple.side == Side::Naked
               ? position.candidatesOf(tuple.digits, cellsOf(tuple.house) - tuple.cells)
               : position.candidatesOf(allDigits - tuple.digits, tuple.cells);
}

Tuple turnedOver(const Tuple& tuple, const Position& position)
{
    return {tuple.side == Side::Naked ? Side::Hidden : Side::Naked, tuple.house,
            position.emptyCells(tuple.house) - tuple.cells,
            position.openDigits(tuple.house) - tuple.digits};
}

Tuple tupleOf(const Step& step, const Position& position)
{
    const Subjects of(step.premises);
    if (sideOf(step.technique) == Side::Hidden) {
        return {Side::Hidden, of.houses.first(),
                cellsOf(position.candidatesOf(of.digits, cellsOf(of.houses))), of.digits};
    }
    const HouseSet cleared = housesHolding(of.cells) & housesTouching(cellsOf(step.remove));
    return {Side::Naked, cleared.first(), of.cells, position.digitsFitting(of.cells)};
}

std::vector<Tuple> counterpartsOf(const Step& step, const Position& position)
{
    Tuple tuple = tupleOf(step, position);
    // A naked tuple is one in every house that holds it; a hidden tuple only in its own.
    const HouseSet houses =
        tuple.side == Side::Naked ? housesHolding(tuple.cells) : HouseSet{tuple.house};
    std::vector<Tuple> counterparts;
    for (const House house : houses) {
        tuple.house = house;
        const Tuple turned = turnedOver(tuple, position);
        if (turned.size() > 1 && !removalsInHouse(turned, position).empty()) {
            counterparts.push_back(turned);
        }
    }
    return counterparts;
}

void findTuples(Technique technique, const Position& position, StepSink& sink)
{
    const Side side = sideOf(technique);
    for (const House house : allHouses) {
        for (const Tuple& tuple : tuplesIn(position, house, side, infoOf(technique).size)) {
            if (side == Side::Naked || isWorthReporting(tuple, position)) {
                sink.offer(stepOf(technique, tuple, position));
            }
        }
        if (sink.satisfied()) {
            return;
        }
    }
}

} // namespace tokisuji

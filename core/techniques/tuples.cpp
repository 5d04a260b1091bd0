#include "core/techniques/tuples.h"

#include "core/model/slots.h"
#include "core/techniques/locked_sets.h"

#include <algorithm>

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
    const Rules& rules = position.rules();
    const HouseSet box = rules.housesHolding(hidden.cells) & rules.boxes();
    const bool hiddenInBoxToo =
        !hidden.house.isBox() && !box.empty() &&
        position.candidatesOf(hidden.digits, rules.cellsOf(box) - hidden.cells).empty();
    return !hiddenInBoxToo && !removalsInHouse(hidden, position).empty();
}

Step stepOf(Technique technique, const Tuple& tuple, const Position& position)
{
    // Every house that the cells share, so a tuple in a line and a box clears both at once.
    const CandidateSet elsewhere = position.candidatesOf(
        tuple.digits,
        position.rules().cellsOf(position.rules().housesHolding(tuple.cells)) - tuple.cells);
    return {.technique = technique,
            .premises = tuple.side == Side::Naked ? cellPremises(tuple.cells)
                                                  : housePremises(tuple.digits, {tuple.house}),
            .remove = removalsInHouse(tuple, position) | elsewhere};
}

/// Reports the slots and the digits of each.
template <typename Report>
void forEachTuple(const Position& position, House house, Side side, int size, const Report& report)
{
    if (side == Side::Naked) {
        Table<Slot, DigitSet> candidates;
        for (int i = 0; i < position.rules().side(); ++i) {
            candidates[Slot::fromIndex(i)] =
                position.candidates(position.rules().cellAt(house, Slot::fromIndex(i)));
        }
        forEachLockedSet<SlotSet>(size, [&](Slot slot) { return candidates[slot]; }, report);
    } else {
        forEachLockedSet<DigitSet>(
            size, [&](Digit digit) { return position.slotsFor(digit, house); },
            [&](DigitSet digits, SlotSet slotSet) { report(slotSet, digits); });
    }
}

void findTuplesOfSize(int size, Technique technique, const Position& position, StepSink& sink)
{
    const Rules& rules = position.rules();
    const Side side = sideOf(technique);
    const auto& tables = position.rules().derived<SlotTables>();
    for (const House house : rules.houses()) {
        // Most tuples have done their work already, and are dropped before a step is made of them.
        const auto removesAny = [&](SlotSet slotSet, DigitSet digits) {
            if (side == Side::Hidden) {
                return std::ranges::any_of(slotSet, [&](Slot slot) {
                    return !position.candidates(rules.cellAt(house, slot)).isSubsetOf(digits);
                });
            }
            const CellSet seen = tables.commonPeers(house, slotSet);
            return std::ranges::any_of(
                digits, [&](Digit digit) { return position.places(digit).intersects(seen); });
        };
        // A tuple of all the empty cells can only clear another house, and only if it lies in one.
        const SlotSet empty = position.emptySlots(house);
        if (empty.size() <= size && (side == Side::Hidden || !tables.isInACrossing(house, empty))) {
            continue;
        }
        if (size >= smallestLargeTuple && 2 * size > empty.size()) {
            continue;
        }
        forEachTuple(position, house, side, size, [&](SlotSet slotSet, DigitSet digits) {
            if (!removesAny(slotSet, digits)) {
                return;
            }
            const Tuple tuple{side, house, rules.cellsAt(house, slotSet), digits};
            if (side == Side::Naked || isWorthReporting(tuple, position)) {
                sink.offer(stepOf(technique, tuple, position));
            }
        });
        if (sink.satisfied()) {
            return;
        }
    }
}

} // namespace

std::vector<Tuple> tuplesIn(const Position& position, House house, Side side, int size)
{
    std::vector<Tuple> tuples;
    forEachTuple(position, house, side, size, [&](SlotSet slotSet, DigitSet digits) {
        tuples.push_back({side, house, position.rules().cellsAt(house, slotSet), digits});
    });
    return tuples;
}

CandidateSet removalsInHouse(const Tuple& tuple, const Position& position)
{
    const Rules& rules = position.rules();
    return tuple.side == Side::Naked
               ? position.candidatesOf(tuple.digits, rules.cellsOf(tuple.house) - tuple.cells)
               : position.candidatesOf(rules.digits() - tuple.digits, tuple.cells);
}

Tuple turnedOver(const Tuple& tuple, const Position& position)
{
    return {tuple.side == Side::Naked ? Side::Hidden : Side::Naked, tuple.house,
            position.emptyCells(tuple.house) - tuple.cells,
            position.openDigits(tuple.house) - tuple.digits};
}

Tuple tupleOf(const Step& step, const Position& position)
{
    const Rules& rules = position.rules();
    const Subjects subjects(step.premises);
    if (sideOf(step.technique) == Side::Hidden) {
        return {Side::Hidden, subjects.houses.first(),
                cellsOf(position.candidatesOf(subjects.digits, rules.cellsOf(subjects.houses))),
                subjects.digits};
    }
    const HouseSet cleared =
        rules.housesHolding(subjects.cells) & rules.housesTouching(cellsOf(step.remove));
    return {Side::Naked, cleared.first(), subjects.cells, position.digitsFitting(subjects.cells)};
}

std::vector<Tuple> counterpartsOf(const Step& step, const Position& position)
{
    Tuple tuple = tupleOf(step, position);
    // A naked tuple is one in every house that holds it; a hidden tuple only in its own.
    const HouseSet houses = tuple.side == Side::Naked ? position.rules().housesHolding(tuple.cells)
                                                      : HouseSet{tuple.house};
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
    if (const int size = infoOf(technique).size; size > 0) {
        findTuplesOfSize(size, technique, position, sink);
        return;
    }
    // A tuple of more than half a house is a smaller one, turned over.
    for (int size = smallestLargeTuple; 2 * size <= position.rules().side() && !sink.satisfied();
         ++size) {
        findTuplesOfSize(size, technique, position, sink);
    }
}

} // namespace tokisuji

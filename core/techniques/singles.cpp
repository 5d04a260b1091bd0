#include "core/techniques/singles.h"

namespace tokisuji {
namespace {

std::optional<Single> lastCandidateOf(Technique technique, Cell cell, const Position& position)
{
    const DigitSet digits = position.candidates(cell);
    if (digits.size() != 1) {
        return std::nullopt;
    }
    return Single{technique, Premise::of(cell), Candidate::of(digits.first(), cell)};
}

std::optional<Single> fullHouseIn(House house, const Position& position)
{
    return lastCandidateOf(Technique::FullHouse, cellAt(house, position.emptySlots(house).first()),
                           position);
}

Single hiddenSingleIn(House house, Digit digit, const Position& position)
{
    return {Technique::HiddenSingle, Premise::of(digit, house),
            Candidate::of(digit, cellAt(house, position.slotsFor(digit, house).first()))};
}

std::optional<Single> firstHiddenSingle(const Position& position)
{
    constexpr int last = gridSide - 1;
    auto found = position.firstDigitWithOnePlace(House::of(HouseKind::Box, 0),
                                                 House::of(HouseKind::Box, last));
    if (!found) {
        found = position.firstDigitWithOnePlace(House::of(HouseKind::Row, 0),
                                                House::of(HouseKind::Column, last));
    }
    return found ? std::optional(hiddenSingleIn(found->first, found->second, position))
                 : std::nullopt;
}

} // namespace

std::optional<Single> firstSingle(Technique technique, const Position& position)
{
    if (technique == Technique::HiddenSingle) {
        return firstHiddenSingle(position);
    }
    if (technique == Technique::NakedSingle) {
        const std::optional<Cell> cell = position.firstCellWithOneCandidate();
        return cell ? lastCandidateOf(technique, *cell, position) : std::nullopt;
    }
    for (const House house : position.almostFullHouses()) {
        if (const std::optional<Single> single = fullHouseIn(house, position)) {
            return single;
        }
    }
    return std::nullopt;
}

void findFullHouses(Technique /*technique*/, const Position& position, StepSink& sink)
{
    for (const House house : position.almostFullHouses()) {
        if (const std::optional<Single> single = fullHouseIn(house, position)) {
            sink.offer(single->step());
        }
    }
}

void findHiddenSingles(Technique /*technique*/, const Position& position, StepSink& sink)
{
    CandidateSet reported;
    for (const HouseSet houses : {allBoxes, allLines}) {
        for (const House house : houses) {
            for (const Digit digit : position.digitsWithPlaces(house, 1, 1)) {
                const Single single = hiddenSingleIn(house, digit, position);
                if (!reported.contains(single.candidate)) {
                    reported.insert(single.candidate);
                    sink.offer(single.step());
                }
            }
        }
    }
}

void findNakedSingles(Technique technique, const Position& position, StepSink& sink)
{
    for (const Cell cell : position.cellsWithCandidates(1, 1)) {
        sink.offer(lastCandidateOf(technique, cell, position).value().step());
    }
}

} // namespace tokisuji

#include "core/techniques/singles.h"

namespace tokisuji {
namespace {

void offerIfLastCandidate(Technique technique, Cell cell, const Position& position, StepSink& sink)
{
    const DigitSet digits = position.candidates(cell);
    if (digits.isSingle()) {
        sink.offer({technique, {Premise::of(cell)}, {Candidate::of(digits.first(), cell)}});
    }
}

/// The digits that fit in exactly one cell of the house.
DigitSet loneDigits(const Position& position, House house)
{
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : position.emptyCells(house)) {
        twice |= once & position.candidates(cell);
        once |= position.candidates(cell);
    }
    return once - twice;
}

} // namespace

void findFullHouses(Technique technique, const Position& position, StepSink& sink)
{
    for (const House house : allHouses) {
        const CellSet empty = position.emptyCells(house);
        if (empty.isSingle()) {
            offerIfLastCandidate(technique, empty.first(), position, sink);
        }
    }
}

void findHiddenSingles(Technique technique, const Position& position, StepSink& sink)
{
    CandidateSet reported;
    for (const HouseSet houses : {allBoxes, allLines}) {
        for (const House house : houses) {
            for (const Digit digit : loneDigits(position, house)) {
                const Candidate single =
                    Candidate::of(digit, position.places(digit, house).first());
                if (!reported.contains(single)) {
                    reported.insert(single);
                    sink.offer({technique, {Premise::of(digit, house)}, {single}});
                }
            }
            if (sink.satisfied()) {
                return;
            }
        }
    }
}

void findNakedSingles(Technique technique, const Position& position, StepSink& sink)
{
    for (const Cell cell : position.emptyCells()) {
        offerIfLastCandidate(technique, cell, position, sink);
    }
}

} // namespace tokisuji

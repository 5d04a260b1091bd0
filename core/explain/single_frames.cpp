#include "core/explain/single_frames.h"

#include "core/explain/crosshatch.h"
#include "core/explain/stages.h"

namespace tokisuji {

Frames fullHouseFrames(const Step& step, const Position& position)
{
    const Candidate single = step.place.first();
    const House house = easiestOf(housesOf(single.cell()).where([&](House each) {
        return position.emptyCells(each).isSingle();
    }));
    const Frame look = lookAt(house);
    Frame reason{look.figure,
                 {{MessageId::LastCell,
                   {{CellSet{single.cell()}, Role::Pattern},
                    {HouseSet{house}},
                    {DigitSet{single.digit()}, Role::Pattern}}}}};
    reason.figure.pattern = {single.cell()};
    return {look, reason, placing(reason.figure, single)};
}

Frames hiddenSingleFrames(const Step& step, const Position& position)
{
    const Candidate single = step.place.first();
    const House house = step.premises.first().house();
    const Frame look = lookAt(house);
    Frame reason{look.figure,
                 {{MessageId::OnlyPlace,
                   {{DigitSet{single.digit()}, Role::Pattern},
                    {HouseSet{house}},
                    {CellSet{single.cell()}, Role::Pattern}}}}};
    reason.figure.pattern = {single.cell()};
    addCrosshatching(reason, position, house, {single.digit()}, {single.cell()});
    return {look, reason, placing(reason.figure, single)};
}

Frames nakedSingleFrames(const Step& step, const Position& position)
{
    const Candidate single = step.place.first();
    const Cell cell = single.cell();
    Frame look = lookAt(CellSet{cell});
    look.figure.focus = housesOf(cell);

    Frame reason{look.figure, {}};
    reason.figure.circled = {single};
    reason.figure.revealed = {cell};
    const DigitSet seen = position.digits().digitsIn(peersOf(cell));
    for (const Digit digit : seen) {
        reason.figure.blockers.insert(
            (position.digits().cellsHolding(digit) & peersOf(cell)).first());
    }
    const Argument left{DigitSet{single.digit()}, Role::Pattern};
    reason.messages.push_back(
        seen.size() == Digit::count - 1
            ? Message{MessageId::PeersHoldTheRest, {{seen, Role::Contrast}, left}}
            : Message{MessageId::OnlyCandidateLeft, {left}});
    return {look, reason, placing(reason.figure, single)};
}

} // namespace tokisuji

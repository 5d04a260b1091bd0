#include "core/explain/one_digit_frames.h"

#include "core/explain/stages.h"
#include "core/techniques/fish.h"

#include <span>

namespace tokisuji {
namespace {

Frames confinementFrames(const Step& step, const Position& position, HouseSet cover,
                         const Message& why)
{
    const Subjects of(step.premises);
    Frame look = lookAt(of.digits, of.houses);
    look.figure.revealed = position.emptyCells() & cellsOf(of.houses);
    Frame reason{look.figure, {why}};
    reason.figure.circled = position.candidatesOf(of.digits, cellsOf(of.houses));
    reason.figure.pattern = cellsOf(reason.figure.circled);

    Frame result = erasing(reason.figure, step.remove);
    result.figure.focus = cover;
    addWhatFollows(result, position);
    return {look, reason, result};
}

} // namespace

Frames intersectionFrames(const Step& step, const Position& position)
{
    const Subjects of(step.premises);
    const CellSet cells = cellsOf(step.premises.first().options(position));
    const HouseSet cover = housesHolding(cells) - of.houses;
    return confinementFrames(
        step, position, cover,
        {MessageId::Confined,
         {{of.digits, Role::Pattern}, {of.houses}, {cells, Role::Pattern}, {cover}}});
}

Frames fishFrames(const Step& step, const Position& position)
{
    const Subjects of(step.premises);
    const HouseSet cover = coverOf(position, of.digits.first(), of.houses);
    return confinementFrames(step, position, cover,
                             {of.houses.first().kind() == HouseKind::Row ? MessageId::FishInRows
                                                                         : MessageId::FishInColumns,
                              {{of.digits, Role::Pattern}, {of.houses}, {cover, Role::Pattern}}});
}

Frames finnedFishFrames(const Step& step, const Position& position)
{
    const auto& [cover, fins] = std::get<Fins>(step.pattern);
    const Subjects of(step.premises);
    const Argument digit{of.digits, Role::Pattern};
    const Argument base{of.houses};
    if (fins.empty()) {
        return confinementFrames(step, position, cover,
                                 {MessageId::FishWithoutFin, {digit, base, {cover}}});
    }
    Frames frames =
        confinementFrames(step, position, cover,
                          {MessageId::FishWithFin, {digit, base, {cover}, {fins, Role::Second}}});
    for (Frame& frame : std::span(frames).subspan(1)) {
        frame.figure.boxed = everyCandidate(of.digits, fins);
        frame.figure.circled -= frame.figure.boxed;
        frame.figure.pattern -= fins;
    }
    Frame cases{frames.back().figure,
                {{MessageId::IfNotInFin, {digit, base, {cover}}}, {MessageId::IfInFin, {digit}}}};
    cases.figure.struck = {};
    frames.insert(frames.end() - 1, cases);
    return frames;
}

} // namespace tokisuji

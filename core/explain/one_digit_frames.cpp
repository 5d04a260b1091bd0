#include "core/explain/one_digit_frames.h"

#include "core/explain/stages.h"
#include "core/techniques/fish.h"

namespace tokisuji {
namespace {

Frames confinementFrames(const Step& step, const Position& position, HouseSet cover,
                         const Message& why)
{
    const Subjects of(step.premises);
    Frame look;
    look.figure.focus = of.houses;
    look.figure.revealed = position.emptyCells() & cellsOf(of.houses);
    look.messages.push_back({MessageId::LookAtDigitIn, {{of.digits}, {of.houses}}});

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

} // namespace tokisuji

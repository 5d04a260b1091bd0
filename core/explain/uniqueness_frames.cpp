#include "core/explain/uniqueness_frames.h"

#include "core/explain/stages.h"

namespace tokisuji {
namespace {

Message rectangleRule(const Step& step, const Rectangle& rectangle, const Position& position)
{
    const CandidateSet guardians = rectangle.guardians(position);
    const Subjects of(step.premises);
    const Argument roof{OneOf{cellsOf(guardians)}, Role::Second};
    const Argument extras{digitsOf(guardians), Role::Second};
    const Argument confined{of.digits, Role::Pattern};
    const Argument other{rectangle.digits - of.digits, Role::Pattern};
    switch (step.technique) {
    case Technique::UniqueRectangle3:
        return {MessageId::CornerJoinsTuple,
                {roof,
                 extras,
                 {of.cells, Role::Second},
                 {position.digitsFitting(of.cells) | digitsOf(guardians), Role::Second}}};
    case Technique::UniqueRectangle4:
        return {MessageId::RoofTakesDigit, {confined, {of.houses}, roof, other}};
    case Technique::UniqueRectangle6:
        return {MessageId::RoofTakesBoth, {confined, {of.houses}, roof}};
    case Technique::HiddenRectangle:
        return {MessageId::CornerForcesNeighbours,
                {confined, {of.houses}, {cellsOf(step.remove)}, other}};
    default:
        return cellsOf(guardians).isSingle() ? Message{MessageId::OnlyCornerWithMore, {roof}}
                                             : Message{MessageId::OnlyOtherDigit, {extras, roof}};
    }
}

} // namespace

Frames rectangleFrames(const Step& step, const Position& position)
{
    const auto& rectangle = std::get<Rectangle>(step.pattern);
    const Subjects of(step.premises);
    const Frame look = lookAt(rectangle.cells);
    Frame danger{look.figure, {{MessageId::DeadlyRectangle, {{rectangle.digits, Role::Pattern}}}}};
    danger.figure.circled = position.candidatesOf(rectangle.digits, rectangle.cells);
    if (step.technique == Technique::AvoidableRectangle) {
        danger.messages.push_back({MessageId::NoCornerIsGiven});
    }
    Frame rule{danger.figure, {rectangleRule(step, rectangle, position)}};
    rule.figure.focus = of.houses;
    rule.figure.boxed = rectangle.guardians(position) | position.candidatesOf(allDigits, of.cells);
    return {look, danger, rule, concluding(rule.figure, {}, step, position)};
}

Frames bugFrames(const Step& step)
{
    const Candidate guardian = step.place.first();
    const Frame look = lookAt(CellSet{guardian.cell()});
    Frame reason{look.figure,
                 {{MessageId::Grave,
                   {{CellSet{guardian.cell()}, Role::Pattern},
                    {DigitSet{guardian.digit()}, Role::Pattern}}}}};
    reason.figure.circled = {guardian};
    return {look, reason, placing(reason.figure, guardian)};
}

} // namespace tokisuji

#include "core/explain/cell_set_frames.h"

#include "core/explain/stages.h"
#include "core/step/shape.h"
#include "core/techniques/sue_de_coq.h"

namespace tokisuji {

Frames bentSetFrames(const Step& step, const Position& position)
{
    const CellSet cells = Subjects(step.premises).cells;
    const DigitSet digits = position.digitsFitting(cells);
    const DigitSet z = unrestrictedDigitsOf(cells, position);
    const Frame look = lookAt(cells);
    Frame reason{look.figure,
                 {{MessageId::BentSet,
                   {{cells, Role::Pattern}, {digits, Role::Pattern}, {z, Role::Second}}}}};
    reason.figure.circled = position.candidatesOf(digits - z, cells);
    reason.figure.boxed = position.candidatesOf(z, cells);
    reason.messages.push_back(
        {MessageId::BentSetNeeds,
         {{z, Role::Second}, {OneOf{cellsOf(reason.figure.boxed)}, Role::Second}}});
    return {look, reason, concluding(reason.figure, {}, step, position)};
}

Frames sueDeCoqFrames(const Step& step, const Position& position)
{
    const auto& pattern = std::get<SueDeCoq>(step.pattern);
    const Argument line{HouseSet{pattern.line}};
    const Argument box{HouseSet{pattern.box}};
    const DigitSet lineDigits = lineDigitsOf(pattern, position);
    const DigitSet boxDigits = boxDigitsOf(pattern, position);
    const Frame look = lookAt(pattern.core);
    Frame core{
        look.figure,
        {{MessageId::SueDeCoqCore,
          {{pattern.core, Role::Pattern}, line, box, {position.digitsFitting(pattern.core)}}}}};
    core.figure.focus = {pattern.line, pattern.box};
    Frame wings{core.figure,
                {{MessageId::SueDeCoqWings,
                  {{pattern.lineCells, Role::Pattern},
                   line,
                   {lineDigits, Role::Pattern},
                   {pattern.boxCells, Role::Second},
                   box,
                   {boxDigits, Role::Second}}}}};
    wings.figure.pattern |= pattern.lineCells | pattern.boxCells;
    wings.figure.sets = {pattern.core};
    wings.figure.circled = position.candidatesOf(lineDigits, pattern.core | pattern.lineCells);
    wings.figure.boxed =
        position.candidatesOf(boxDigits, pattern.core | pattern.boxCells) - wings.figure.circled;
    return {look, core, wings, concluding(wings.figure, {}, step, position)};
}

} // namespace tokisuji

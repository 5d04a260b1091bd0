#include "core/learn/example.h"

#include "core/hints/proved.h"

#include <algorithm>
#include <stdexcept>

namespace tokisuji {
namespace {

/// The rule, house by house, and then what a mark is.
Frames ruleFrames(const Position& position)
{
    const Cell cell = std::ranges::min(position.emptyCells(), {}, [&](Cell each) {
        return std::abs(position.candidates(each).size() - 2);
    });
    Frames frames;
    for (const House house : housesOf(cell)) {
        frames.push_back({{.focus = {house}}, {{MessageId::RuleOfHouse, {{HouseSet{house}}}}}});
    }
    frames.back().messages.push_back({MessageId::RuleOfAllHouses});

    Frame marks{{.focus = housesOf(cell), .pattern = {cell}}, {}};
    marks.figure.circled = position.candidatesOf(allDigits, {cell});
    marks.figure.blockers = peersOf(cell) - position.emptyCells();
    marks.messages = {{MessageId::MarksOfCell,
                       {{CellSet{cell}, Role::Pattern},
                        {position.digits().digitsIn(peersOf(cell)), Role::Contrast},
                        {position.candidates(cell), Role::Pattern}}}};
    frames.push_back(marks);
    frames.push_back({{.revealed = position.emptyCells()}, {{MessageId::MarksOfAll}}});
    return frames;
}

} // namespace

Tour exampleFor(const Lesson& lesson, Technique technique, const Position& position)
{
    const std::optional<Step> step = easiestProvedStep(position, {{technique}});
    if (!step) {
        throw std::invalid_argument("the position does not hold the technique");
    }
    return {
        position, {*step}, lesson.kind == Lesson::Kind::Rules ? ruleFrames(position) : Frames{}};
}

} // namespace tokisuji

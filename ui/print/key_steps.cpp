#include "ui/print/key_steps.h"

#include "core/explain/explanation.h"

#include <algorithm>

namespace tokisuji {
namespace {

int richnessOf(const Frame& frame)
{
    const Figure& figure = frame.figure;
    return (figure.circled | figure.ringed | figure.possible | figure.boxed | figure.framed)
               .size() +
           static_cast<int>(figure.arrows.size() + figure.rays.size() + figure.parts.size());
}

} // namespace

std::vector<KeyStep> keyStepsFrom(Position position, const Steps& steps,
                                  const std::stop_token& stop)
{
    const Technique hardest = steps.empty() ? Technique::FullHouse : hardestOf(steps);
    constexpr std::size_t mostSingles = 2;
    std::vector<KeyStep> keys;
    for (std::size_t i = 0; i < steps.size() && !stop.stop_requested();
         apply(steps[i++], position)) {
        const Step& step = steps[i];
        if (isSingle(hardest) ? step.technique == hardest && keys.size() < mostSingles
                              : !isSingle(step.technique)) {
            keys.push_back(
                {step.technique, position, framesOf(step, position, Telling::among(steps, i))});
        }
    }
    return keys;
}

Figure summaryOf(std::span<const Frame> stages)
{
    // A conclusion shows the whole pattern. Short of one, the fullest stage does.
    Figure summary = stages.back().figure;
    if ((summary.struck | summary.placed).empty()) {
        return std::ranges::max_element(stages.rbegin(), stages.rend(), {}, richnessOf)->figure;
    }
    // A BUG's words set circles against squares, which its conclusion no longer has.
    for (const Frame& stage : stages) {
        if (std::ranges::count(stage.messages, Message::Id(UniquenessWords::GraveHasTwins),
                               &Message::id) > 0) {
            summary.circled = stage.figure.circled;
            summary.boxed = stage.figure.boxed;
        }
    }
    return summary;
}

Scene sceneOf(const KeyStep& step, std::span<const Frame> stages)
{
    const Position& position = step.position;
    PuzzleState unmarked(position.givens());
    unmarked.digits = position.digits();
    return sceneOf(isSingle(step.technique) ? Sheet(unmarked)
                                            : markedSheetOf(position.givens(), position),
                   position, summaryOf(stages));
}

} // namespace tokisuji

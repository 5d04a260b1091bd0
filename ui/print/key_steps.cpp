#include "ui/print/key_steps.h"

#include "core/hints/shortest.h"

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

std::vector<std::size_t> shownStepsOf(const Steps& way)
{
    const Technique hardest = way.empty() ? Technique::FullHouse : hardestOf(way);
    constexpr std::size_t mostSingles = 2;
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < way.size(); ++i) {
        const Technique technique = way[i].technique;
        if (isSingle(hardest) ? technique == hardest && shown.size() < mostSingles
                              : !isSingle(technique)) {
            shown.push_back(i);
        }
    }
    return shown;
}

Steps wayToShowFrom(const Position& start, const std::stop_token& stop)
{
    Steps way = shortestPath(start, {.stop = stop}).steps;
    if (const std::vector<std::size_t> shown = shownStepsOf(way); !shown.empty()) {
        way.resize(std::min(way.size(), shown.back() + 2));
    }
    return way;
}

Figure summaryOf(std::span<const Frame> stages)
{
    // A conclusion shows the whole pattern. Short of one, the fullest stage does.
    Figure summary = stages.back().figure;
    if ((summary.struck | summary.placed).empty()) {
        return std::ranges::max_element(stages.rbegin(), stages.rend(), {}, richnessOf)->figure;
    }
    for (const Frame& stage : stages) {
        if (stage.marksLast) {
            summary.circled = stage.figure.circled;
            summary.boxed = stage.figure.boxed;
        }
    }
    return summary;
}

StepFigure::StepFigure(const KeyStep& step, std::span<const Frame> stages)
    : state_(stateBehind(step.position)), hasMarks_(!isSingle(step.technique)),
      figure_(summaryOf(stages))
{
}

Scene StepFigure::scene() const
{
    const Position position(state_);
    PuzzleState unmarked(position.givens());
    unmarked.digits = position.digits();
    return sceneOf(hasMarks_ ? markedSheetOf(position.givens(), position) : Sheet(unmarked),
                   position, figure_);
}

} // namespace tokisuji

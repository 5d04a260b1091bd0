#pragma once

#include "core/hints/proved.h"
#include "core/step/frame.h"
#include "ui/render/scene.h"

#include <span>
#include <stop_token>

/// The figures of a worked solution.
namespace tokisuji {

struct KeyStep {
    Technique technique;
    /// Just before the step.
    Position position;
    Frames frames;
};

/// Which steps get a figure: those that are more than singles. A way that has none shows the first
/// few of its hardest kind.
std::vector<std::size_t> shownStepsOf(const Steps& way);

/// The shortest way, as far as the step that follows its last figure.
Steps wayToShowFrom(const Position& start, const std::stop_token& stop);

/// One figure for several stages of an explanation.
Figure summaryOf(std::span<const Frame> stages);

/// Some stages of a step. It takes a small part of a scene's room, and one puzzle may have dozens.
class StepFigure {
public:
    StepFigure(const KeyStep& step, std::span<const Frame> stages);

    const Rules& rules() const { return state_.givens.rules(); }
    /// With all candidates written out, unless the step is a single.
    Scene scene() const;

private:
    PuzzleState state_;
    bool hasMarks_;
    Figure figure_;
};

} // namespace tokisuji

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

/// The steps of a solution that are more than singles. A puzzle that has none gets
/// its first few naked singles, or else its first few steps.
std::vector<KeyStep> keyStepsFrom(Position position, const Steps& steps,
                                  const std::stop_token& stop);

/// One figure for several stages of an explanation.
Figure summaryOf(std::span<const Frame> stages);

/// With all candidates written out, unless the step is a single.
Scene sceneOf(const KeyStep& step, std::span<const Frame> stages);

} // namespace tokisuji

#pragma once

#include "core/step/step.h"

#include <algorithm>
#include <vector>

namespace tokisuji {

/// Where finders report, so that "the first step" and "every step" are one search.
class StepSink {
public:
    enum class Want : std::uint8_t { First, All };

    explicit StepSink(Want want) : want_(want) {}

    /// Steps that conclude nothing, and repeats, are dropped here so that no finder has to care.
    void offer(const Step& step)
    {
        const bool useful = !step.place.empty() || !step.remove.empty();
        if (useful && !satisfied() && std::ranges::find(steps_, step) == steps_.end()) {
            steps_.push_back(step);
        }
    }

    /// True once a finder may stop looking.
    bool satisfied() const { return want_ == Want::First && !steps_.empty(); }
    const std::vector<Step>& steps() const { return steps_; }

private:
    Want want_;
    std::vector<Step> steps_;
};

} // namespace tokisuji

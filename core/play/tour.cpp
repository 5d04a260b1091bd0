#include "core/play/tour.h"

#include <algorithm>
#include <utility>

namespace tokisuji {

Tour::Tour(const Position& start, std::vector<Step> steps) : steps_(std::move(steps))
{
    assert(!steps_.empty());
    Position position = start;
    for (const Step& each : steps_) {
        positions_.push_back(position);
        apply(each, position);
    }
    goToStep(0);
}

void Tour::forward()
{
    if (stage_ < stageCount() - 1) {
        ++stage_;
    } else if (!atEnd()) {
        goToStep(step_ + 1);
    }
}

void Tour::back()
{
    if (stage_ > 0) {
        --stage_;
    } else if (!atStart()) {
        goToStep(step_ - 1);
        goToLastStage();
    }
}

void Tour::goToStep(int index)
{
    step_ = std::clamp(index, 0, stepCount() - 1);
    sides_ = explanationsOf(step(), position());
    side_ = 0;
    stage_ = 0;
}

} // namespace tokisuji

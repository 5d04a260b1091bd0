#include "core/play/tour.h"

#include <algorithm>
#include <utility>

namespace tokisuji {

Tour::Tour(const Position& start, std::vector<Step> steps, Frames opening,
           std::vector<Message> closing)
    : steps_(std::move(steps)), opening_(std::move(opening)), closing_(std::move(closing))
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
    for (Explanation& side : sides_) {
        if (step_ == 0) {
            side.frames.insert(side.frames.begin(), opening_.begin(), opening_.end());
        }
        if (step_ == stepCount() - 1) {
            std::vector<Message>& last = side.frames.back().messages;
            last.insert(last.end(), closing_.begin(), closing_.end());
        }
    }
    side_ = 0;
    stage_ = 0;
}

} // namespace tokisuji

#include "core/explain/explanation.h"

#include "core/explain/one_digit_frames.h"
#include "core/explain/single_frames.h"
#include "core/explain/tuple_frames.h"

namespace tokisuji {

Frames framesOf(const Step& step, const Position& position)
{
    switch (infoOf(step.technique).family) {
    case Family::FullHouse:
        return fullHouseFrames(step, position);
    case Family::HiddenSingle:
        return hiddenSingleFrames(step, position);
    case Family::NakedSingle:
        return nakedSingleFrames(step, position);
    case Family::Pointing:
    case Family::Claiming:
        return intersectionFrames(step, position);
    case Family::NakedTuple:
    case Family::HiddenTuple:
        return tupleFrames(step, position);
    case Family::Fish:
        return fishFrames(step, position);
    }
    return {};
}

std::vector<Explanation> explanationsOf(const Step& step, const Position& position)
{
    std::vector<Explanation> explanations{{std::nullopt, framesOf(step, position)}};
    const Family family = infoOf(step.technique).family;
    if (family == Family::NakedTuple || family == Family::HiddenTuple) {
        for (const Tuple& counterpart : counterpartsOf(step, position)) {
            explanations.push_back({counterpart, counterpartFrames(counterpart, step, position)});
        }
    }
    return explanations;
}

} // namespace tokisuji

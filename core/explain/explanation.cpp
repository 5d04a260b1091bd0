#include "core/explain/explanation.h"

#include "core/explain/cell_set_frames.h"
#include "core/explain/chain_frames.h"
#include "core/explain/colouring_frames.h"
#include "core/explain/net_frames.h"
#include "core/explain/one_digit_frames.h"
#include "core/explain/single_frames.h"
#include "core/explain/tuple_frames.h"
#include "core/explain/uniqueness_frames.h"

namespace tokisuji {
namespace {

Frames framesOfFamily(const Step& step, const Position& position)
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
    case Family::FinnedFish:
    case Family::ComplexFish:
        return finnedFishFrames(step, position);
    case Family::ShortChain:
    case Family::Chain:
    case Family::AlsXz:
        return chainFrames(step, position);
    case Family::DeathBlossom:
    case Family::ForcingChain:
        return branchFrames(step, position);
    case Family::BentSet:
        return bentSetFrames(step, position);
    case Family::SueDeCoq:
        return sueDeCoqFrames(step, position);
    case Family::Rectangle:
        return rectangleFrames(step, position);
    case Family::Bug:
        return bugFrames(step);
    case Family::Colouring:
        return colouringFrames(step, position);
    case Family::Net:
        return netFrames(step, position);
    }
    return {};
}

} // namespace

Frames framesOf(const Step& step, const Position& position)
{
    Frames frames = framesOfFamily(step, position);
    if (infoOf(step.technique).level > Level::Hard) {
        // These arguments range over the grid, and nobody finds them without full marks.
        for (Frame& frame : frames) {
            frame.figure.revealed = position.emptyCells();
        }
    }
    return frames;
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

#include "core/learn/attempt.h"

#include "core/hints/proved.h"

#include <algorithm>

namespace tokisuji {

bool asksForDigit(Technique technique)
{
    return isSingle(technique) || infoOf(technique).traits().places;
}

bool asksForLinks(Technique technique)
{
    using enum Technique;
    return std::ranges::count(std::array{RemotePair, XChain, XyChain, Aic, GroupedAic}, technique) >
           0;
}

Attempt attemptAt(const Step& step, const Position& position)
{
    if (asksForDigit(step.technique)) {
        return {{}, step.place};
    }
    Attempt attempt{{}, step.remove};
    for (const Premise premise : step.premises) {
        attempt.cells |= cellsOf(premise.options(position));
    }
    if (const auto* rectangle = std::get_if<Rectangle>(&step.pattern)) {
        attempt.cells |= rectangle->cells;
    }
    if (const auto* grave = std::get_if<Grave>(&step.pattern)) {
        attempt.cells |= cellsOf(grave->guardians);
    }
    if (const auto* pair = std::get_if<AlignedPair>(&step.pattern)) {
        attempt.cells.insert(pair->cell);
    }
    if (const auto* exocet = std::get_if<Exocet>(&step.pattern)) {
        attempt.cells = exocet->base | exocet->targets;
    }
    if (const auto* leftovers = std::get_if<Leftovers>(&step.pattern)) {
        attempt.cells =
            (leftovers->ofLines(position.rules()) | leftovers->ofRegions(position.rules())) &
            position.emptyCells();
    }
    if (asksForLinks(step.technique)) {
        attempt.cells = {};
        for (const Link& link : std::get<Chain>(step.pattern).links) {
            attempt.chain.insert(attempt.chain.end(), {link.from, link.to});
        }
    }
    for (const Candidate placed : step.place) {
        attempt.candidates |= position.candidatesOf(
            position.rules().digits() - DigitSet{placed.digit()}, {placed.cell()});
    }
    return attempt;
}

} // namespace tokisuji

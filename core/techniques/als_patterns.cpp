#include "core/techniques/als_patterns.h"

#include "core/techniques/als_index.h"
#include "core/techniques/chains.h"

#include <algorithm>

namespace tokisuji {
namespace {

void offerAlsPair(const Als& first, const Als& second, const Position& position, StepSink& sink)
{
    const DigitSet common = first.digits & second.digits;
    const DigitSet restricted = common.where(
        [&](Digit digit) { return second.places[digit].isSubsetOf(first.seenBy[digit]); });
    if (restricted.empty()) {
        return;
    }
    const Digit x = restricted.first();
    for (const Digit z : (restricted.isSingle() ? common : restricted) - DigitSet{x}) {
        if (restricted.contains(z) || first.seenBy[z].intersects(second.seenBy[z])) {
            sink.offer(
                chainStep(Technique::AlsXz, {first.link(z, x), second.link(x, z)}, position));
        }
    }
}

using Petals = Table<Digit, std::vector<const Als*>>;

Step blossomStep(Cell stem, const Petals& petals, Candidate target, const Position& position)
{
    const Digit z = target.digit();
    Branches pattern{Premise::of(stem), {}};
    Step step{Technique::DeathBlossom, {pattern.stem}};
    CellSet seeing = allCells;
    for (const Digit digit : position.candidates(stem)) {
        const Als& petal = **std::ranges::find_if(
            petals[digit], [&](const Als* als) { return als->seenBy[z].contains(target.cell()); });
        pattern.branches.push_back({Candidate::of(digit, stem), {petal.link(digit, z)}});
        step.premises |= cellPremises(petal.cells);
        seeing &= petal.seenBy[z];
    }
    step.remove = everyCandidate({z}, seeing);
    step.pattern = std::move(pattern);
    return step;
}

void offerBlossoms(Cell stem, const std::vector<Als>& sets, const Position& position,
                   StepSink& sink)
{
    Petals petals;
    CandidateSet targets = position.candidatesOf(allDigits - position.candidates(stem), allCells);
    for (const Digit digit : position.candidates(stem)) {
        Table<Digit, CellSet> reached;
        for (const Als& als : sets) {
            if (als.seenBy[digit].contains(stem)) {
                petals[digit].push_back(&als);
                for (const Digit z : als.digits) {
                    reached[z] |= als.seenBy[z];
                }
            }
        }
        targets = targets.where([&](Candidate c) { return reached[c.digit()].contains(c.cell()); });
    }
    for (const Candidate target : targets) {
        if (Step step = blossomStep(stem, petals, target, position);
            step.premises.size() <= mostPremises) {
            sink.offer(std::move(step));
        }
    }
}

} // namespace

void findAlsXz(Technique /*technique*/, const Position& position, StepSink& sink)
{
    const std::vector<Als> sets = almostLockedSets(position);
    for (std::size_t second = 0; second < sets.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            offerAlsPair(sets[first], sets[second], position, sink);
        }
    }
}

void findDeathBlossoms(Technique /*technique*/, const Position& position, StepSink& sink)
{
    const std::vector<Als> sets = almostLockedSets(position);
    for (const Cell stem : position.emptyCells()) {
        if (position.candidates(stem).size() >= 2) {
            offerBlossoms(stem, sets, position, sink);
        }
    }
}

} // namespace tokisuji

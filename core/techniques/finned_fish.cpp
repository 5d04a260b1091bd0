#include "core/techniques/finned_fish.h"

#include "core/step/shape.h"

#include <algorithm>

namespace tokisuji {
namespace {

struct FishSearch {
    Technique technique;
    const Position& position;
    StepSink& sink;
    Candidate target;
    HouseSet coverKinds;
    /// The digit's places if the target were true.
    CellSet left = position.places(target.digit()) - position.rules().peersOf(target.cell()) -
                   CellSet{target.cell()};
    bool found = false;

    bool isDone() const { return (found && infoOf(technique).size == 0) || sink.cancelled(); }

    void chooseBase(HouseSet choices, int missing, HouseSet base, const CellSet& body)
    {
        if (missing == 0) {
            chooseCover(base, body, coverKinds - base, {});
            return;
        }
        for (const House house : choices) {
            choices.erase(house);
            const CellSet part = left & position.rules().cellsOf(house);
            if (!isDone() && !part.empty() && !part.intersects(body)) {
                chooseBase(choices, missing - 1, base | HouseSet{house}, body | part);
            }
        }
    }

    void chooseCover(HouseSet base, const CellSet& uncovered, HouseSet choices, HouseSet cover)
    {
        const Rules& rules = position.rules();
        // The last cover house is one of the target's own.
        const bool needsOnlyTheLast = cover.size() == base.size() - 1;
        if (needsOnlyTheLast && uncovered.empty()) {
            for (const House last : rules.housesOf(target.cell()) & coverKinds) {
                offer(base, cover | HouseSet{last});
            }
        }
        if (needsOnlyTheLast || uncovered.empty()) {
            return;
        }
        for (const House house : rules.housesOf(uncovered.first()) & choices) {
            choices.erase(house);
            chooseCover(base, uncovered - rules.cellsOf(house), choices, cover | HouseSet{house});
        }
    }

    void offer(HouseSet base, HouseSet cover)
    {
        const Rules& rules = position.rules();
        const Digit digit = target.digit();
        // A place in two base houses is a fin as well: the digit there would serve both.
        const CellSet inBase = position.places(digit) & rules.cellsOf(base);
        const Fins fins{cover, inBase.where([&](Cell cell) {
                            return !rules.housesOf(cell).intersects(cover) ||
                                   !(rules.housesOf(cell) & base).isSingle();
                        })};
        if (fishNameOf(digit, base, fins, position) == technique) {
            found = true;
            sink.offer(
                {.technique = technique,
                 .premises = housePremises({digit}, base),
                 .remove = position.candidatesOf({digit}, (rules.cellsOf(cover) - inBase) &
                                                              rules.commonPeersOf(fins.fins)),
                 .pattern = fins});
        }
    }
};

/// The houses that the base and the cover may come from.
std::vector<std::pair<HouseSet, HouseSet>> fishKindsOf(Technique technique, const Rules& rules)
{
    if (technique == Technique::MutantFish) {
        return {{rules.houses(), rules.houses()}};
    }
    const HouseSet boxes = technique == Technique::FrankenFish ? rules.boxes() : HouseSet{};
    const HouseSet rows = rules.houses(HouseKind::Row) | boxes;
    const HouseSet columns = rules.houses(HouseKind::Column) | boxes;
    return {{rows, columns}, {columns, rows}};
}

} // namespace

void findFinnedFish(Technique technique, Survey& survey, StepSink& sink)
{
    const Rules& rules = survey.rules();
    const Position& position = survey.position();
    constexpr int largestFish = 7;
    const int fixedSize = infoOf(technique).size;
    CandidateSet targets;
    for (const Digit digit : rules.digits()) {
        targets |= everyCandidate({digit}, survey.doomedPlaces(digit));
    }
    const int smallest = fixedSize > 0 ? fixedSize : 2;
    const int largest = fixedSize > 0 ? fixedSize : largestFish;
    for (int size = smallest; size <= largest && !sink.satisfied(); ++size) {
        CandidateSet settled;
        for (const Candidate target : targets) {
            for (const auto& [baseKinds, coverKinds] : fishKindsOf(technique, position.rules())) {
                FishSearch search{technique, position, sink, target, coverKinds};
                search.chooseBase(baseKinds - rules.housesOf(target.cell()), size, {}, {});
                settled.insertIf(search.found, target);
            }
        }
        targets -= settled;
    }
}

} // namespace tokisuji

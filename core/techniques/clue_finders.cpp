#include "core/techniques/clue_finders.h"

#include "core/step/clue_shapes.h"
#include "core/techniques/balances.h"
#include "core/techniques/clue_steps.h"
#include "core/techniques/limits.h"

#include <algorithm>

namespace tokisuji {
namespace {

void tryUse(Technique technique, const ClueUse& use, const Position& position, StepSink& sink)
{
    if (std::optional<Step> step =
            sink.cancelled() ? std::nullopt : clueStep(technique, use, position)) {
        sink.offer(std::move(*step));
    }
}

/// With the empty cells of each, where there are any.
template <typename Visit>
void forEachOpenClue(Technique technique, const Position& position, const Visit& visit)
{
    for (const ClueKind kind : clueKindsOf(technique)) {
        for (const ClueId id : position.rules().cluesOf(kind)) {
            if (const CellSet open = position.rules().bond(id).cells & position.emptyCells();
                !open.empty()) {
                visit(id, open);
            }
        }
    }
}

bool hasLoss(const Tie& tie, Cell source, const Position& position)
{
    return !position.candidates(tie.otherThan(source))
                .isSubsetOf(tie.partnersOf(source, pencilOf(source, position)));
}

/// Carries one bound from sign to sign, and remembers the sign that last tightened each cell.
struct SignWalk {
    SignWalk(Bound walked, const Position& position)
        : bound(walked), rules(position.rules()), left(pencilOf(rules.cells(), position))
    {
        for (bool changed = true; std::exchange(changed, false);) {
            for (const ClueId id : rules.cluesOf(ClueKind::Inequality)) {
                const Tie& tie = rules.bond(id).ties[0];
                const Cell target = tie.otherThan(sourceOf(id));
                const DigitSet fewer =
                    left[target] & tie.partnersOf(sourceOf(id), left[sourceOf(id)]);
                if (fewer != left[target] && !fewer.empty()) {
                    left[target] = fewer;
                    tightenedBy[target] = id;
                    changed = true;
                }
            }
        }
    }

    Cell sourceOf(ClueId sign) const
    {
        return rules.clue(sign).cells[bound == Bound::Least ? 0 : 1];
    }

    /// The chains that end in a tightened cell, and are part of no longer one.
    std::vector<ClueUse> chains() const
    {
        CellSet ends =
            rules.cells().where([&](Cell cell) { return tightenedBy[cell].has_value(); });
        for (const Cell cell : ends) {
            ends.erase(sourceOf(tightenedBy[cell].value_or(ClueId())));
        }
        std::vector<ClueUse> found;
        for (const Cell end : ends) {
            ClueUse& chain = found.emplace_back(ClueUse{.cells = {end}});
            for (std::optional<ClueId> sign = tightenedBy[end];
                 sign && std::ssize(chain.cells) < rules.side();
                 sign = tightenedBy[sourceOf(*sign)]) {
                chain.cited.emplace_back(*sign);
                chain.cells.push_back(sourceOf(*sign));
            }
            if (bound == Bound::Least) {
                std::ranges::reverse(chain.cells);
            }
        }
        return found;
    }

    Bound bound;
    const Rules& rules;
    Pencil left;
    Table<Cell, std::optional<ClueId>> tightenedBy;
};

/// The digits whose places among `open` are all seen by another of their places.
DigitSet digitsThatCouldPoint(const CellSet& open, const Position& position)
{
    return position.digitsFitting(open).where([&](Digit digit) {
        const CellSet& places = position.places(digit);
        return position.rules().commonPeersOf(places & open).intersects(places);
    });
}

void findClaims(ClueId cage, const CellSet& open, const Position& position, StepSink& sink)
{
    for (const House house : position.rules().housesTouching(open)) {
        for (const Digit digit : position.digitsWithPlaces(house, 2, open.size())) {
            if (position.places(digit, house).isSubsetOf(open)) {
                tryUse(Technique::CageClaiming, {{cage}, {}, digit, house}, position, sink);
            }
        }
    }
}

} // namespace

void findInWholeClues(Technique technique, const Position& position, StepSink& sink)
{
    forEachOpenClue(technique, position, [&](ClueId id, const CellSet& open) {
        // A sum with one empty cell has a technique of its own.
        const bool isLastCell = open.isSingle() && position.rules().clue(id).value > 0;
        if ((technique == Technique::LastOfSum ? open.isSingle() : !isLastCell) &&
            sink.wants(open.size())) {
            tryUse(technique, {{id}}, position, sink);
        }
    });
}

void findSlopes(Technique technique, const Position& position, StepSink& sink)
{
    if (technique == Technique::Thermometer) {
        forEachOpenClue(technique, position, [&](ClueId id, const CellSet& /*open*/) {
            tryUse(technique, {{id}, position.rules().clue(id).cells}, position, sink);
        });
        return;
    }
    for (const Bound bound : bothBounds) {
        for (const ClueUse& chain : SignWalk(bound, position).chains()) {
            tryUse(technique, chain, position, sink);
        }
    }
}

void findInPairs(Technique technique, const Position& position, StepSink& sink)
{
    forEachOpenClue(technique, position, [&](ClueId id, const CellSet& /*open*/) {
        for (const Tie& tie : position.rules().bond(id).ties) {
            if (hasLoss(tie, tie.first, position) || hasLoss(tie, tie.second, position)) {
                tryUse(technique, {{id}, {tie.first, tie.second}}, position, sink);
            }
        }
    });
}

void findBesideBareEdges(Technique technique, const Position& position, StepSink& sink)
{
    const Rules& rules = position.rules();
    for (const Cell cell : rules.cells()) {
        for (const ClueKind kind : clueKindsOf(technique)) {
            ClueUse use;
            for (const ClueId id : rules.cluesAt(cell)) {
                if (rules.clue(id).kind == kind &&
                    hasLoss(rules.bond(id).ties[0], cell, position)) {
                    use.cited.emplace_back(id);
                    use.cells = {cell};
                }
            }
            if (!use.cited.empty()) {
                tryUse(technique, use, position, sink);
            }
        }
    }
}

void findNeededDigits(Technique technique, const Position& position, StepSink& sink)
{
    forEachOpenClue(technique, position, [&](ClueId id, const CellSet& open) {
        if (open.isSingle() || !sink.wants(open.size())) {
            return;
        }
        if (technique == Technique::CageClaiming) {
            findClaims(id, open, position, sink);
            return;
        }
        const auto hasOnePlace = [&](Digit digit) {
            return (position.places(digit) & open).isSingle();
        };
        for (const Digit digit : technique == Technique::CageSingle
                                     ? position.digitsFitting(open).where(hasOnePlace)
                                     : digitsThatCouldPoint(open, position)) {
            tryUse(technique, {{id}, {}, digit}, position, sink);
        }
    });
    if (!mayCiteBalance(technique) || sink.satisfied()) {
        return;
    }
    for (const OpenBalance& each : openBalances(position, mostOpenCellsOfABalance - 1)) {
        const CellSet open = each.innies | each.outies;
        const DigitSet digits =
            sink.wants(open.size()) ? digitsThatCouldPoint(open, position) : DigitSet{};
        const Balance balance = digits.empty() ? Balance() : each.balance(position);
        if (balance.cages.empty()) {
            continue;
        }
        for (const Digit digit : digits) {
            tryUse(technique, {{balance}, {}, digit}, position, sink);
        }
    }
}

void findInBalances(Technique technique, const Position& position, StepSink& sink)
{
    const bool isDifference = technique == Technique::InnieOutieDifference;
    const int most =
        technique == Technique::RuleOf45 ? 1 : mostOpenCellsOfABalance - (isDifference ? 1 : 0);
    std::vector<OpenBalance> balances = openBalances(position, most);
    const auto sizeOf = [](const OpenBalance& each) { return (each.innies | each.outies).size(); };
    std::ranges::stable_sort(balances, {}, sizeOf);
    for (const OpenBalance& each : balances) {
        const bool isMixed = !each.innies.empty() && !each.outies.empty();
        if (isMixed != isDifference || (sizeOf(each) == 1) != (most == 1)) {
            continue;
        }
        if (const Balance balance = each.balance(position); !balance.cages.empty()) {
            tryUse(technique, {{balance}}, position, sink);
        }
        if (sink.satisfied()) {
            return;
        }
    }
}

} // namespace tokisuji

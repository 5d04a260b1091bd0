#include "core/step/shape.h"

#include "core/step/chain_shapes.h"
#include "core/step/clue_shapes.h"
#include "core/step/sectors.h"
#include "core/step/story.h"

#include <algorithm>

namespace tokisuji {
namespace {

bool isNakedSet(const Subjects& subjects, int size, const Position& position)
{
    return subjects.cells.size() == size &&
           !position.rules().housesHolding(subjects.cells).empty() &&
           position.digitsFitting(subjects.cells).size() == size;
}

bool isHiddenSet(const Subjects& subjects, int size, const Position& position)
{
    return subjects.digits.size() == size && subjects.houses.isSingle() &&
           cellsOf(
               position.candidatesOf(subjects.digits, position.rules().cellsOf(subjects.houses)))
                   .size() == size;
}

bool isLastCellOfAHouse(Cell cell, const Position& position)
{
    return std::ranges::any_of(position.rules().housesOf(cell),
                               [&](House house) { return position.emptyCells(house).isSingle(); });
}

bool isFishBase(const Subjects& subjects, int size)
{
    return subjects.digits.isSingle() && subjects.houses.size() == size &&
           (subjects.houses.isSubsetOf(housesOfKind(HouseKind::Row)) ||
            subjects.houses.isSubsetOf(housesOfKind(HouseKind::Column)));
}

bool isNamedFish(const Fins& fins, const Step& step, const Position& position)
{
    const Rules& rules = position.rules();
    const Subjects subjects(step.premises);
    if (!subjects.cells.empty() || !subjects.digits.isSingle() ||
        fins.cover.size() != subjects.houses.size()) {
        return false;
    }
    const CellSet body =
        (position.places(subjects.digits.first()) & rules.cellsOf(subjects.houses)) - fins.fins;
    return body.isSubsetOf(rules.cellsOf(fins.cover)) &&
           fishNameOf(subjects.digits.first(), subjects.houses, fins, position) == step.technique;
}

bool isDeadlyRectangle(const Rectangle& rectangle, const Position& position)
{
    const Rules& rules = position.rules();
    const auto holdsTwo = [&](House house) {
        return (rules.cellsOf(house) & rectangle.cells).size() == 2;
    };
    return std::ranges::all_of(rules.housesTouching(rectangle.cells), holdsTwo) &&
           rectangle.digits.size() == 2 &&
           !rectangle.cells.intersects(position.givens().filledCells()) &&
           position.digits().digitsIn(rectangle.cells).isSubsetOf(rectangle.digits);
}

/// They act alone, as one cell of a tuple, or with a digit that has only their two cells.
bool isUseOfGuardians(const CandidateSet& guardians, const Step& step, const Position& position)
{
    const CellSet roof = cellsOf(guardians);
    const Subjects subjects(step.premises);
    if (!subjects.houses.empty()) {
        return step.premises.isSingle() && roof.size() == 2 &&
               cellsOf(step.premises.first().options(position)) == roof;
    }
    const CellSet tuple = subjects.cells;
    return tuple.empty() ||
           (!position.rules().housesHolding(roof | tuple | cellsOf(step.remove)).empty() &&
            (position.digitsFitting(tuple) | digitsOf(guardians)).size() == tuple.size() + 1);
}

/// Every other premise is a cell of two candidates that sees both.
bool isAlignedPair(const AlignedPair& pair, const Step& step, const Position& position)
{
    const Subjects subjects(step.premises);
    return subjects.houses.empty() && subjects.cells.contains(pair.partner) &&
           step.remove.isSingle() && step.remove.first().cell() == pair.cell &&
           (subjects.cells - CellSet{pair.partner})
               .isSubsetOf(position.cellsWithCandidates(2, 2) &
                           position.rules().commonPeersOf({pair.cell, pair.partner}));
}

/// The types differ in their roof, the corners that have other candidates, and in their premises.
bool isNamedRectangle(const Rectangle& rectangle, const Step& step, const Position& position)
{
    const CandidateSet guardians = rectangle.guardians(position);
    const CellSet roof = cellsOf(guardians);
    const bool side = roof.size() == 2 && !position.rules().housesHolding(roof).empty();
    const bool oneDigit = roof.size() > 1 && digitsOf(guardians).isSingle();
    const Subjects subjects(step.premises);
    constexpr int corners = 4;
    if (rectangle.cells.size() < corners ||
        (rectangle.cells.size() > corners) != (step.technique == Technique::UniqueLoop) ||
        rectangle.cells.isSubsetOf(position.emptyCells()) ==
            (step.technique == Technique::AvoidableRectangle)) {
        return false;
    }
    switch (step.technique) {
    case Technique::UniqueRectangle1:
        return roof.isSingle() && step.premises.empty();
    case Technique::UniqueRectangle2:
    case Technique::UniqueRectangle5:
        return oneDigit && step.premises.empty() &&
               side == (step.technique == Technique::UniqueRectangle2);
    case Technique::UniqueRectangle3:
        return side && !subjects.cells.empty() && subjects.houses.empty();
    case Technique::UniqueRectangle4:
        return side && subjects.houses.isSingle();
    case Technique::UniqueRectangle6:
        return roof.size() == 2 && !side && subjects.houses.size() == 2;
    case Technique::UniqueLoop:
        return isUseOfGuardians(guardians, step, position);
    case Technique::HiddenRectangle:
        return subjects.houses.size() == 2;
    default:
        return step.technique == Technique::AvoidableRectangle && (roof.isSingle() || oneDigit);
    }
}

bool isNamedColouring(const Colouring& colouring, const Step& step)
{
    const Subjects subjects(step.premises);
    const bool oneDigit = subjects.cells.empty() && subjects.digits.isSingle();
    return oneDigit == (step.technique != Technique::Medusa) &&
           colouring.clusters.size() == (step.technique == Technique::MultiColors ? 2U : 1U);
}

bool isSueDeCoq(const SueDeCoq& pattern, const Step& step, const Rules& rules)
{
    return step.premises == cellPremises(pattern.core | pattern.lineCells | pattern.boxCells) &&
           (pattern.core | pattern.lineCells).isSubsetOf(rules.cellsOf(pattern.line)) &&
           (pattern.core | pattern.boxCells).isSubsetOf(rules.cellsOf(pattern.box));
}

/// The digit fits none of the cells that are left of one side, and goes from those of the other.
bool areLeftovers(const Leftovers& leftovers, const Step& step, const Position& position)
{
    const Rules& rules = position.rules();
    const Subjects subjects(step.premises);
    const auto& [lines, regions] = leftovers;
    if (!subjects.digits.isSingle() || lines.size() != regions.size() ||
        !regions.isSubsetOf(rules.boxes()) ||
        !(lines.isSubsetOf(rules.houses(HouseKind::Row)) ||
          lines.isSubsetOf(rules.houses(HouseKind::Column)))) {
        return false;
    }
    const Digit digit = subjects.digits.first();
    CellSet lacking = leftovers.ofRegions(rules);
    CellSet losing = leftovers.ofLines(rules);
    if (subjects.houses.isSubsetOf(lines)) {
        std::swap(lacking, losing);
    }
    return !lacking.intersects(position.holdersAndPlaces(digit)) &&
           step.remove.isSubsetOf(everyCandidate({digit}, losing));
}

/// For the techniques whose premises are the whole pattern.
bool hasPlainShape(const Step& step, const Position& position)
{
    const Rules& rules = position.rules();
    const TechniqueInfo& info = infoOf(step.technique);
    const Subjects subjects(step.premises);
    const int size = info.size > 0 ? info.size : std::max(step.premises.size(), smallestLargeTuple);
    switch (info.family) {
    case Family::FullHouse:
        return subjects.cells.isSingle() && isLastCellOfAHouse(subjects.cells.first(), position);
    case Family::NakedSingle:
    case Family::NakedTuple:
        return isNakedSet(subjects, size, position);
    case Family::HiddenSingle:
    case Family::HiddenTuple:
        return isHiddenSet(subjects, size, position);
    case Family::Pointing:
        return !subjects.houses.isSubsetOf(position.rules().lines());
    case Family::Claiming:
        return subjects.houses.intersects(rules.lines());
    case Family::Fish:
        return isFishBase(subjects, info.size);
    case Family::Msls:
        return subjects.cells.size() == info.size && isLockedBlock(subjects.cells, position);
    case Family::BentSet:
        return subjects.cells.size() == info.size &&
               position.digitsFitting(subjects.cells).size() == info.size &&
               unrestrictedDigitsOf(subjects.cells, position).isSingle();
    default:
        return false;
    }
}

struct ShapeCheck {
    const Step& step;
    const Position& position;
    Family family = infoOf(step.technique).family;

    bool operator()(std::monostate /*none*/) const { return hasPlainShape(step, position); }
    bool operator()(const Fins& fins) const { return isNamedFish(fins, step, position); }
    bool operator()(const Chain& chain) const
    {
        return isChainOf(step.technique, chain.links, position.rules()) &&
               holds(chain, step, position);
    }
    bool operator()(const Branches& branches) const
    {
        const bool blossom =
            family == Family::DeathBlossom && Subjects(step.premises).houses.empty();
        return (blossom || family == Family::ForcingChain) && holds(branches, step, position);
    }
    bool operator()(const Net& net) const
    {
        return family == Family::Net && holds(net, step, position) &&
               (depthOf(net) > 1) == (step.technique == Technique::NestedForcingNet);
    }
    bool operator()(const Rectangle& rectangle) const
    {
        return isDeadlyRectangle(rectangle, position) &&
               isNamedRectangle(rectangle, step, position);
    }
    bool operator()(const Grave& grave) const
    {
        return family == (grave.guardians.isSingle() ? Family::Bug : Family::Grave) &&
               isGraveWithout(grave.guardians, position) &&
               isUseOfGuardians(grave.guardians, step, position);
    }
    bool operator()(const AlignedPair& pair) const
    {
        return family == Family::AlignedPair && isAlignedPair(pair, step, position);
    }
    bool operator()(const Exocet& exocet) const
    {
        return family == Family::Exocet && isExocet(exocet, position) &&
               step.premises == premisesOf(exocet, position);
    }
    bool operator()(const Colouring& colouring) const
    {
        return family == Family::Colouring && isNamedColouring(colouring, step) &&
               holds(colouring, step, position);
    }
    bool operator()(const Leftovers& leftovers) const
    {
        return family == Family::Leftovers && areLeftovers(leftovers, step, position);
    }
    bool operator()(const ClueUse& use) const { return isNamedClueUse(use, step, position); }
    bool operator()(const SueDeCoq& pattern) const
    {
        return family == Family::SueDeCoq && isSueDeCoq(pattern, step, position.rules());
    }
};

} // namespace

bool hasPromisedShape(const Step& step, const Position& position)
{
    const TechniqueInfo& info = infoOf(step.technique);
    const int premises = step.premises.size();
    return (info.size == 0 || premises == info.size) &&
           (info.isForcing() || premises <= mostPremises) &&
           std::visit(ShapeCheck{step, position}, step.pattern);
}

std::optional<Technique> fishNameOf(Digit digit, HouseSet base, const Fins& fins,
                                    const Position& position)
{
    const HouseSet rows = housesOfKind(HouseKind::Row);
    const HouseSet columns = housesOfKind(HouseKind::Column);
    if ((base.intersects(rows) || fins.cover.intersects(columns)) &&
        (base.intersects(columns) || fins.cover.intersects(rows))) {
        return Technique::MutantFish;
    }
    if (!(base | fins.cover).isSubsetOf(rows | columns)) {
        return Technique::FrankenFish;
    }
    constexpr std::array finned{Technique::FinnedXWing, Technique::FinnedSwordfish,
                                Technique::FinnedJellyfish};
    constexpr std::array sashimi{Technique::SashimiXWing, Technique::SashimiSwordfish,
                                 Technique::SashimiJellyfish};
    if (fins.fins.empty() || base.size() < 2 || base.size() - 2 >= std::ssize(finned)) {
        return std::nullopt;
    }
    // Sashimi: without its fins, a base line would have a single place at most.
    const bool thin = std::ranges::any_of(
        base, [&](House line) { return (position.places(digit, line) - fins.fins).size() < 2; });
    return (thin ? sashimi : finned).at(base.size() - 2);
}

DigitSet unrestrictedDigitsOf(const CellSet& cells, const Position& position)
{
    return position.digitsFitting(cells).where([&](Digit digit) {
        return position.rules().housesHolding(position.places(digit) & cells).empty();
    });
}

bool isGraveWithout(const CandidateSet& guardians, const Position& position)
{
    return !guardians.empty() && guardians.isSubsetOf(position.allCandidates()) &&
           cellsOf(position.allCandidates() - guardians) == position.emptyCells() &&
           std::ranges::all_of(premisesOf(position.rules()), [&](Premise premise) {
               const int options = (premise.options(position) - guardians).size();
               return options == 0 || options == 2;
           });
}

} // namespace tokisuji

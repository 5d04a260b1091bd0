#include "core/rating/scale/deadly.h"

#include "core/techniques/loop_index.h"

namespace tokisuji::scale {
namespace {

/// One of `extra` is in `cells`, which therefore act as one cell of a naked tuple in the house.
/// Visits each tuple's digits, and the cells outside it.
template <typename Visit>
void forEachTupleWith(const CellSet& cells, DigitSet extra, House house, const Position& position,
                      const Visit& visit)
{
    const CellSet others = position.emptyCells(house) - cells;
    others.forEachSubset([&](const CellSet& partners) {
        const DigitSet digits = position.digitsFitting(partners);
        if ((digits | extra).size() == partners.size() + 1) {
            visit(digits | extra, digits, others - partners);
        }
    });
}

struct LoopTypes {
    const RectangleSite& site;
    const Position& position;
    Findings& findings;
    DigitSet pair = site.rectangle.digits;

    Worth worthOf(int type, int extraTenths = 0) const
    {
        constexpr std::array bySize{45, 46, 47, 50};
        return {bySize.at(std::min(site.rectangle.cells.size() / 2 - 2, 3)) + extraTenths, type};
    }

    void nakedTuples(House house) const
    {
        const DigitSet shared = site.roofDigits.where(
            [&](Digit digit) { return site.roof.isSubsetOf(position.places(digit)); });
        forEachTupleWith(site.roof, site.roofDigits, house, position,
                         [&](DigitSet digits, DigitSet ofPartners, const CellSet& outside) {
                             if (2 * digits.size() <= position.emptySlots(house).size() &&
                                 (ofPartners | shared) == digits) {
                                 findings.offer(worthOf(3, digits.size() - 1), digits, outside);
                             }
                         });
    }

    /// The roof holds at most one of the pair, and so acts as one cell of a hidden tuple.
    void hiddenTuples(House house) const
    {
        const auto tryWith = [&](DigitSet more) {
            const DigitSet digits = pair | more;
            CellSet cells;
            for (const Digit digit : digits) {
                cells |= position.places(digit, house) - site.roof;
            }
            if (cells.size() + 1 == digits.size() &&
                2 * digits.size() < position.emptySlots(house).size()) {
                findings.offer(worthOf(3, more.size()), DigitSet::all() - digits, cells);
            }
        };
        tryWith({});
        (position.openDigits(house) - pair - site.roofDigits).forEachSubset(tryWith);
    }

    void apply() const
    {
        const Rules& rules = position.rules();
        if (site.roof.isSingle()) {
            findings.offer(worthOf(1), pair, site.roof);
            return;
        }
        if (site.roofDigits.isSingle()) {
            findings.offer(worthOf(2), site.roofDigits, rules.commonPeersOf(site.roof));
        }
        if (site.roof.size() != 2) {
            return;
        }
        for (const House house : rules.housesHolding(site.roof)) {
            if (!site.roofDigits.isSingle()) {
                nakedTuples(house);
                hiddenTuples(house);
            }
            for (const Digit digit : pair) {
                if (position.placeCount(digit, house) == 2) {
                    findings.offer(worthOf(4), pair - DigitSet{digit}, site.roof);
                }
            }
        }
    }
};

/// The candidates without which every cell would have two, and every digit two places in a house.
/// The scale sees one only where its cell alone can account for a surplus in some house, or where
/// all are of one digit. Empty if there are none such.
CandidateSet surplusOf(const Position& position)
{
    const Rules& rules = position.rules();
    const CellSet crowded = position.cellsWithCandidates(3, classicSide);
    CandidateSet surplus;
    DigitSet digits;
    for (const House house : rules.houses()) {
        for (const Digit digit : position.digitsWithPlaces(house, 3, classicSide)) {
            const CellSet suspects = position.places(digit, house) & crowded;
            if (suspects.empty()) {
                return {};
            }
            digits.insert(digit);
            surplus.insertIf(suspects.isSingle(), Candidate::of(digit, suspects.first()));
        }
    }
    if (digits.isSingle()) {
        surplus = position.candidatesOf(digits, crowded);
    }
    if (cellsOf(surplus) != crowded) {
        return {};
    }
    Position grave = position;
    for (const Candidate candidate : surplus) {
        grave.remove(candidate);
    }
    const auto isEven = [&](House house) {
        return grave.digitsWithPlaces(house, 2, 2) == position.openDigits(house);
    };
    return grave.cellsWithCandidates(2, 2) == grave.emptyCells() &&
                   rules.houses().where(isEven) == rules.houses()
               ? surplus
               : CandidateSet{};
}

} // namespace

void findUniqueLoops(const Position& position, Findings& findings)
{
    for (const RectangleSite& site : loopSites(position)) {
        LoopTypes{site, position, findings}.apply();
    }
}

void findGraves(const Position& position, Findings& findings)
{
    const Rules& rules = position.rules();
    const CandidateSet surplus = surplusOf(position);
    if (surplus.empty()) {
        return;
    }
    const CellSet cells = cellsOf(surplus);
    const DigitSet digits = digitsOf(surplus);
    const CandidateSet others = position.candidatesIn(cells) - surplus;
    if (cells.isSingle()) {
        findings.offer({56}, others);
        return;
    }
    if (digits.isSingle()) {
        findings.offer({57, 2}, digits, rules.commonPeersOf(cells));
    }
    const DigitSet shared = (DigitSet::all() - digits).where([&](Digit digit) {
        return cells.isSubsetOf(position.places(digit));
    });
    for (const House house : rules.housesHolding(cells)) {
        if (cells.size() == 2 && shared.isSingle()) {
            findings.offer({57, 4}, others - everyCandidate(shared, cells));
        }
        forEachTupleWith(cells, digits, house, position,
                         [&](DigitSet tuple, DigitSet ofPartners, const CellSet& outside) {
                             if (!digits.isSingle() && ofPartners == tuple) {
                                 findings.offer({56 + tuple.size()}, tuple, outside);
                             }
                         });
    }
}

} // namespace tokisuji::scale

#include "core/techniques/uniqueness.h"

#include "core/step/shape.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// One rectangle, and the ways to use it. The roof is the corners that have other candidates.
struct RectangleRules {
    Technique technique;
    const Position& position;
    StepSink& sink;
    const RectangleSite& site;
    const Rectangle& rectangle = site.rectangle;
    const CellSet& roof = site.roof;

    void offer(const PremiseSet& premises, const CandidateSet& removals) const
    {
        sink.offer({.technique = technique,
                    .premises = premises,
                    .remove = removals & position.allCandidates(),
                    .pattern = rectangle});
    }

    bool roofIsASide() const
    {
        return (roof & position.rules().peersOf(roof.empty() ? Cell() : roof.first())).isSingle() &&
               roof.size() == 2;
    }
    DigitSet otherThan(Digit digit) const { return rectangle.digits - DigitSet{digit}; }

    bool isConfined(Digit digit, HouseSet houses) const
    {
        return std::ranges::all_of(houses, [&](House house) {
            const CellSet places = position.places(digit, house);
            return !places.empty() && places.isSubsetOf(rectangle.cells);
        });
    }

    void oneCorner() const
    {
        if (roof.isSingle()) {
            offer({}, everyCandidate(rectangle.digits, roof));
        }
    }

    void oneDigit() const
    {
        if (site.roofDigits.isSingle() && !roof.isSingle()) {
            offer({}, position.rules().conflictsOfAll(rectangle.guardians(position)));
        }
    }

    /// The roof's other digits act as one cell of a naked tuple.
    void tupleWithRoof(House house) const
    {
        const Rules& rules = position.rules();
        const CellSet others = (position.emptyCells(house) - roof).where([&](Cell cell) {
            return !position.candidates(cell).intersects(rectangle.digits);
        });
        others.forEachSubset([&](const CellSet& cells) {
            const DigitSet digits = position.digitsFitting(cells) | site.roofDigits;
            if (digits.size() != cells.size() + 1) {
                return;
            }
            CandidateSet removals;
            for (const Digit digit : digits) {
                removals |= rules.conflictsOfAll(position.candidatesOf({digit}, cells | roof));
            }
            offer(cellPremises(cells), removals - everyCandidate(rules.digits(), cells | roof));
        });
    }

    void confinedDigit(Digit digit) const
    {
        const Rules& rules = position.rules();
        if (technique == Technique::UniqueRectangle4 && roofIsASide()) {
            for (const House house : rules.housesHolding(roof)) {
                if (isConfined(digit, {house})) {
                    offer({Premise::of(digit, house)}, everyCandidate(otherThan(digit), roof));
                }
            }
        } else if (technique == Technique::UniqueRectangle6 && roof.size() == 2 && !roofIsASide()) {
            for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
                const HouseSet lines = rules.housesTouching(roof) & housesOfKind(kind);
                if (isConfined(digit, lines)) {
                    offer(housePremises({digit}, lines), everyCandidate({digit}, roof));
                }
            }
        } else if (technique == Technique::HiddenRectangle && roof.size() > 1) {
            for (const Cell floor : rectangle.cells - roof) {
                const CellSet opposite = rectangle.cells - rules.peersOf(floor) - CellSet{floor};
                const HouseSet lines = rules.housesOf(opposite.first()) & rules.lines();
                if (isConfined(digit, lines)) {
                    offer(housePremises({digit}, lines),
                          everyCandidate(otherThan(digit), opposite));
                }
            }
        }
    }

    void apply() const
    {
        switch (technique) {
        case Technique::UniqueRectangle1:
            oneCorner();
            break;
        case Technique::AvoidableRectangle:
            oneCorner();
            oneDigit();
            break;
        case Technique::UniqueRectangle2:
        case Technique::UniqueRectangle5:
            if (site.roofDigits.isSingle() &&
                roofIsASide() == (technique == Technique::UniqueRectangle2)) {
                oneDigit();
            }
            break;
        case Technique::UniqueRectangle3:
            if (site.roofDigits.size() > 1 && roofIsASide()) {
                for (const House house : position.rules().housesHolding(roof)) {
                    tupleWithRoof(house);
                }
            }
            break;
        default:
            for (const Digit digit : rectangle.digits) {
                confinedDigit(digit);
            }
        }
    }
};

} // namespace

void findRectangles(Technique technique, Survey& survey, StepSink& sink)
{
    const bool avoidable = technique == Technique::AvoidableRectangle;
    for (const RectangleSite& site :
         survey.rectangles(avoidable ? RectangleKind::Avoidable : RectangleKind::Empty)) {
        RectangleRules{technique, survey.position(), sink, site}.apply();
    }
}

void findBug(Technique technique, const Position& position, StepSink& sink)
{
    const CellSet odd = position.emptyCells() - position.cellsWithCandidates(2, 2);
    if (!odd.isSingle()) {
        return;
    }
    for (const Candidate guardian : position.candidatesOf(position.rules().digits(), odd)) {
        if (isGraveWithout({guardian}, position)) {
            sink.offer({.technique = technique, .place = {guardian}, .pattern = Grave{{guardian}}});
        }
    }
}

} // namespace tokisuji

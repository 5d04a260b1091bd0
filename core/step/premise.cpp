#include "core/step/premise.h"

#include "core/model/notation.h"

namespace tokisuji {

CandidateSet Premise::options(const Position& position) const
{
    return isCell() ? position.candidatesOf(allDigits, {cell()})
                    : position.candidatesOf({digit()}, cellsOf(house()));
}

PremiseSet cellPremises(const CellSet& cells)
{
    PremiseSet premises;
    for (const Cell cell : cells) {
        premises.insert(Premise::of(cell));
    }
    return premises;
}

PremiseSet housePremises(DigitSet digits, HouseSet houses)
{
    PremiseSet premises;
    for (const House house : houses) {
        for (const Digit digit : digits) {
            premises.insert(Premise::of(digit, house));
        }
    }
    return premises;
}

Subjects::Subjects(const PremiseSet& premises)
{
    for (const Premise premise : premises) {
        if (premise.isCell()) {
            cells.insert(premise.cell());
        } else {
            digits.insert(premise.digit());
            houses.insert(premise.house());
        }
    }
}

std::string notation(Premise premise)
{
    return premise.isCell()
               ? notation(premise.cell())
               : std::to_string(premise.digit().value()).append(notation(premise.house()));
}

} // namespace tokisuji

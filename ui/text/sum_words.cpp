#include "ui/text/language.h"
#include "ui/text/patterns.h"

namespace tokisuji {

QString patternOf(SumWords id)
{
    switch (id) {
    case SumWords::LookAtClue:
        return Words::tr("Look at %1.");
    case SumWords::CageOfOneCell:
        return Words::tr("A cage of one cell holds its own sum.");
    case SumWords::LastOfCage:
        return Words::tr("Only %1 is empty. Take the digits already in the cage from its sum: %2.");
    case SumWords::CircleIsSum:
        return Words::tr("The circle holds the sum of the digits along the arrow: %1.");
    case SumWords::LastOfArrow:
        return Words::tr("Only %1 is empty. Take the other digits along the arrow from the total "
                         "at its start: %2.");
    case SumWords::CageLeaves:
        return Words::tr(
            "Take the digits already in the cage from its sum: %1. That is left for %2.");
    case SumWords::ArrowRule:
        return Words::tr("The digits in %2 add up to the number in %1.");
    case SumWords::ArrowLeaves:
        return Words::tr("With the digits already there, %1 must add up to %2.");
    case SumWords::RenbanRule:
        return Words::tr("Its %1 cells hold consecutive digits, in any order.");
    case SumWords::CageHasEveryDigit:
        return Words::tr("It has a cell for every digit and repeats none, so it holds them all.");
    case SumWords::CanOnlyBe:
        return Words::tr("No digit may repeat, so %1 in %2 cells can only be %3.");
    case SumWords::CanOnlyBeBeside:
        return Words::tr(
            "No digit may repeat, and the cage already has %4. So %1 in %2 cells can only be %3.");
    case SumWords::RunsAre:
        return Words::tr("The run can only be %1.");
    case SumWords::RunsWithAre:
        return Words::tr("The run has %2 in it, so it can only be %1.");
    case SumWords::TooManyToList:
        return Words::tr(
            "Of the many ways to make %1 in %2 cells, keep those that the candidates allow.");
    case SumWords::DigitHasNoCell:
        return Words::tr("None of its empty cells can be %1, which rules out %2.");
    case SumWords::CellHasNoDigit:
        return Words::tr("%1 must be %2, which rules out %3.");
    case SumWords::CannotBeArranged:
        return Words::tr("No order of %1 fits the candidates.");
    case SumWords::LacksClaimedDigit:
        return Words::tr("That rules out %2, where there is no %1.");
    case SumWords::ThatLeaves:
        return Words::tr("That leaves only %1.");
    case SumWords::InNoCombination:
        return Words::tr("There is no room for %1.");
    case SumWords::WaysInOrder:
        return Words::tr("Try the candidates of %1, in that order. Nothing fits but %2.");
    case SumWords::InNoWay:
        return Words::tr("Any other candidate can be erased.");
    case SumWords::OtherCannotBe:
        return Words::tr(
            "If %1 were %2, then %4 would have to be %3, which is not among its candidates.");
    case SumWords::OthersCannotMake:
        return Words::tr("If %1 were %2, the other empty cells would have to make %3, and their "
                         "candidates cannot.");
    case SumWords::RunDoesNotFit:
        return Words::tr(
            "If %1 were %2, the candidates of the other cells could not complete a run with it.");
    case SumWords::NothingFitsWith:
        return Words::tr("If %1 were %2, no choice of candidates in the other cells would fit.");
    case SumWords::EveryWayHas:
        return Words::tr("So it has to include %1.");
    case SumWords::OnlyCellFor:
        return Words::tr("Of these cells, only %2 can be %1.");
    case SumWords::NeededIsAmong:
        return Words::tr("That %1 is in %2.");
    case SumWords::ConfinedToCage:
        return Words::tr("In %2, the digit %1 fits only in %3. Those cells lie in %4, so the cage "
                         "must hold %1.");
    case SumWords::OneHouseTotal:
        return Words::tr("It holds 1 to %1 once each, so it adds up to %2.");
    case SumWords::HousesTotal:
        return Words::tr("Each of them holds 1 to %1 once, so together they add up to %2.");
    case SumWords::CageTotal:
        return Words::tr("The tinted cage adds up to %1.");
    case SumWords::CagesTotal:
        return Words::tr("The tinted cages add up to %1.");
    case SumWords::FilledInside:
        return Words::tr("The digits already written inside, but not in a tinted cage, make %1.");
    case SumWords::FilledOutside:
        return Words::tr("Where a tinted cage sticks out, the digits already written make %1.");
    case SumWords::InniesMake:
        return Words::tr("That leaves only %1, on the inside, to make up the rest: %2.");
    case SumWords::OutiesMake:
        return Words::tr("That covers the whole inside, and also %1 on the outside. The outside "
                         "must hold the excess: %2.");
    case SumWords::InsideExceeds:
        return Words::tr("That leaves out %1 on the inside, and counts %2 on the outside too. So "
                         "the inside (%1) minus the outside (%2) is %3.");
    case SumWords::OutsideExceeds:
        return Words::tr("That leaves out %1 on the inside, and counts %2 on the outside too. So "
                         "the outside (%2) minus the inside (%1) is %3.");
    case SumWords::ClueRulesOut:
        return Words::tr("With what its cells can now be, %1 rules out %2.");
    case SumWords::BalanceRulesOut:
        return Words::tr(
            "The sums of %1 and of the cages there leave %3 for %2. That now rules out %4.");
    case SumWords::DifferenceRulesOut:
        return Words::tr(
            "By the sums of %1 and of the cages there, %2 minus %3 is %4. That now rules out %5.");
    }
    return {};
}

} // namespace tokisuji

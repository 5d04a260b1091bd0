#include "ui/text/patterns.h"

#include "ui/text/language.h"

namespace tokisuji {

QString patternOf(MessageId id)
{
    switch (id) {
    case MessageId::LookAt:
        return Words::tr("Look at %1.");
    case MessageId::LookAtDigitIn:
        return Words::tr("Look at where %1 can go in %2.");
    case MessageId::LastCell:
        return Words::tr("The last empty cell of %2 is %1, and the only digit missing is %3.");
    case MessageId::OnlyPlace:
        return Words::tr("The only place for %1 in %2 is %3.");
    case MessageId::BlockedByDigits:
        return Words::tr("The other empty cells are blocked by %1.");
    case MessageId::BlockedPartly:
        return Words::tr("Some of the other empty cells are blocked by %1. The rest were ruled "
                         "out earlier.");
    case MessageId::BlockedByErasures:
        return Words::tr("The other empty cells were ruled out earlier.");
    case MessageId::PeersHoldTheRest:
        return Words::tr("Its row, column and box already hold %1. Only %2 is left.");
    case MessageId::OnlyCandidateLeft:
        return Words::tr("Its row, column and box, and the candidates erased earlier, rule out "
                         "every digit but %1.");
    case MessageId::Place:
        return Words::tr("So %1 must be %2.");
    case MessageId::Confined:
        return Words::tr("In %2, the digit %1 fits only in %3. Wherever it goes it lies in %4, so "
                         "the rest of %4 cannot hold it.");
    case MessageId::NakedPair:
        return Words::tr("Only %1 fit in %2. Whichever way round they go, these two cells use up "
                         "both digits.");
    case MessageId::NakedTuple:
        return Words::tr("Only %1 fit in %2. In whatever order they go, these %3 cells use up all "
                         "%3 digits.");
    case MessageId::HiddenPair:
        return Words::tr("The only places for %1 in %2 are %3. Whichever way round they go, these "
                         "two digits fill both cells.");
    case MessageId::HiddenTuple:
        return Words::tr("The only places for %1 in %2 are %3. In whatever order they go, these "
                         "%4 digits fill all %4 cells.");
    case MessageId::FishInRows:
        return Words::tr("In %2, the digit %1 fits only in %3. Each of these rows needs its own "
                         "%1, so between them they use up the %1 of each of those columns.");
    case MessageId::FishInColumns:
        return Words::tr("In %2, the digit %1 fits only in %3. Each of these columns needs its own "
                         "%1, so between them they use up the %1 of each of those rows.");
    case MessageId::Erase:
        return Words::tr("So erase %1.");
    case MessageId::AlsoShares:
        return Words::tr("The %1 cells also share %2, so erase %3 too.");
    case MessageId::OtherSideAlsoErases:
        return Words::tr("Seen from its other side, the same step also erases %1.");
    case MessageId::LeavesOneDigit:
        return Words::tr("That leaves only %1 for %2.");
    case MessageId::LeavesOnePlace:
        return Words::tr("That leaves %3 as the only place for %1 in %2.");
    case MessageId::FollowChainFrom:
        return Words::tr("Follow a chain that starts from %1.");
    case MessageId::SupposeNot:
        return Words::tr("Suppose that %1 is not in %2.");
    case MessageId::Suppose:
        return Words::tr("Suppose that %1 is %2.");
    case MessageId::SupposeToo:
        return Words::tr("Now also suppose that %1 is %2.");
    case MessageId::ThenInHouse:
        return Words::tr("Then the %1 of %2 must be in %3.");
    case MessageId::ThenOnlyLeft:
        return Words::tr("Then %1 has only %2 left.");
    case MessageId::ThenSetLocks:
        return Words::tr(
            "Then %1 have only %2 left, one digit for each cell, so %3 must be in %4.");
    case MessageId::KeepsOut:
        return Words::tr("That keeps %1 out of %2.");
    case MessageId::DigitIsAtAnEnd:
        return Words::tr("So, whether or not what we supposed is true, %1 is in %2. A cell that "
                         "shares a row, column or box with each of these cannot hold it.");
    case MessageId::OneEndIsTrue:
        return Words::tr("So %1 is in %2, or else %3 is in %4. A candidate that conflicts with "
                         "both is false either way.");
    case MessageId::ClosesLoop:
        return Words::tr("That keeps %1 out of %2, where we began, so the chain is a loop. "
                         "Whichever way it runs, each dashed link has one true end.");
    case MessageId::SetsKeepDigits:
        return Words::tr("Each outlined set of cells also keeps all of its other digits.");
    case MessageId::EndsHoldPair:
        return Words::tr("The two digits alternate along the chain, so whichever comes first, %1 "
                         "hold %2 between them.");
    case MessageId::SuppositionFails:
        return Words::tr("That is a contradiction, so what we supposed was wrong.");
    case MessageId::TryEachDigit:
        return Words::tr("The candidates of %1 are %2. Try each in turn.");
    case MessageId::TryEachPlace:
        return Words::tr("The %1 of %2 must be in %3. Try each in turn.");
    case MessageId::RulesOut:
        return Words::tr("That rules out %1.");
    case MessageId::EveryCaseAgrees:
        return Words::tr("One of these cases is the true one, and they all end the same way.");
    case MessageId::NoDigitLeft:
        return Words::tr("Then no digit is left for %1.");
    case MessageId::NoPlaceLeft:
        return Words::tr("Then no place is left for %1 in %2.");
    case MessageId::InnerSuppositionFails:
        return Words::tr("So, under the earlier supposition, %1 is not %2.");
    case MessageId::FishWithoutFin:
        return Words::tr("Every place for %1 in %2 lies in %3. The first group needs as many %1s "
                         "as the second has, and so uses them all up.");
    case MessageId::FishWithFin:
        return Words::tr("Apart from the fin at %4, every place for %1 in %2 lies in %3.");
    case MessageId::IfNotInFin:
        return Words::tr("If %1 is not in the fin, the %1s needed in %2 use up those of %3.");
    case MessageId::IfInFin:
        return Words::tr("If %1 is in the fin, it cannot be in a cell that sees the whole fin. "
                         "Some cells lose it either way.");
    case MessageId::BentSet:
        return Words::tr("Only %2 fit in %1. Apart from %3, each digit can be used just once "
                         "there, because its places see each other.");
    case MessageId::BentSetNeeds:
        return Words::tr("That is one digit too few, so %1 must be in %2.");
    case MessageId::DeadlyRectangle:
        return Words::tr(
            "If these four cells held only %1, the two digits could be swapped, and the puzzle "
            "would have two solutions. It has just one, so a corner must hold some other digit.");
    case MessageId::NoCornerIsGiven:
        return Words::tr("The filled corners could be swapped too, since none of them is a given.");
    case MessageId::OnlyCornerWithMore:
        return Words::tr("The only corner with another candidate is %1.");
    case MessageId::OnlyOtherDigit:
        return Words::tr("The corners' only other candidate is %1, so it must be in %2.");
    case MessageId::CornerJoinsTuple:
        return Words::tr("So %1 holds one of %2. That corner, together with %3, uses up %4.");
    case MessageId::RoofTakesDigit:
        return Words::tr("The %1 of %2 must be in %3. If the other of those two cells were %4, no "
                         "corner would be left for another digit.");
    case MessageId::RoofTakesBoth:
        return Words::tr("In %2, the digit %1 fits only in the corners. If it were in %3, it would "
                         "be in both, and no corner would be left for another digit.");
    case MessageId::CornerForcesNeighbours:
        return Words::tr(
            "In %2, the digit %1 fits only in the corners. If %3 were %4, both corners next to it "
            "would be %1, and no corner would be left for another digit.");
    case MessageId::Grave:
        return Words::tr("Every empty cell but %1 has two candidates. Without the %2 there, every "
                         "missing digit would also have just two places in each row, column and "
                         "box. Such a grid never has exactly one solution.");
    case MessageId::LookAtPairsOf:
        return Words::tr("Look at the rows, columns and boxes where %1 has only two places.");
    case MessageId::LookAtAllPairs:
        return Words::tr("Look at the cells with two candidates, and at the digits with only two "
                         "places in a row, column or box.");
    case MessageId::CircleSides:
        return Words::tr("Each link has exactly one true end, so mark the ends in turn. Either all "
                         "the filled circles are true (%1), or all the open ones are (%2).");
    case MessageId::SquareSides:
        return Words::tr("In a second group, either all the filled squares are true (%1), or all "
                         "the open ones are (%2).");
    case MessageId::SeesBothSides:
        return Words::tr("A candidate that conflicts with both a filled circle and an open one is "
                         "false either way.");
    case MessageId::SideClashes:
        return Words::tr("But %1 and %2 cannot both be true, so the filled circles are all false.");
    case MessageId::SidesClash:
        return Words::tr(
            "Since %1 and %2 cannot both be true, the open circles or the open squares are true. A "
            "candidate that conflicts with one of each is false either way.");
    case MessageId::SideIsSurrounded:
        return Words::tr("The filled circles conflict with both %1 and %2. One of those two is "
                         "true, so the filled circles are all false.");
    case MessageId::SueDeCoqCore:
        return Words::tr("The cells %1 lie in both %2 and %3, and hold only %4.");
    case MessageId::SueDeCoqWings:
        return Words::tr(
            "Add %1 in %2, and %4 in %5. No digit can repeat within either, which leaves just "
            "enough digits to fill all of these cells. So they use up %3 in %2, and %6 in %5.");
    case MessageId::WrongDigit:
        return Words::tr("One digit is wrong: %1.");
    case MessageId::WrongDigits:
        return Words::tr("Some digits are wrong: %1.");
    case MessageId::WronglyErased:
        return Words::tr("It was a mistake to erase %1.");
    case MessageId::CorrectBeforeGoingOn:
        return Words::tr("No step can be trusted until this is put right.");
    case MessageId::CannotBe:
        return Words::tr("%1 cannot be %2. Here is why.");
    case MessageId::HasToBe:
        return Words::tr("In fact %1 has to be %2. Here is why.");
    case MessageId::WasRemoved:
        return Words::tr("The %2 of %1 was erased in an earlier step.");
    case MessageId::IsUndecided:
        return Words::tr("The techniques in use cannot tell whether %1 is %2.");
    case MessageId::AlreadyHolds:
        return Words::tr("%1 already holds %2.");
    case MessageId::PeerHolds:
        return Words::tr("%1 cannot be %2, because %3 already has that digit in %4.");
    case MessageId::RuleOfHouse:
        return Words::tr("The nine cells of %1 must hold each digit from 1 to 9 once.");
    case MessageId::RuleOfAllHouses:
        return Words::tr("The same goes for every row, column and box. That is the only rule.");
    case MessageId::MarksOfCell:
        return Words::tr("The row, column and box of %1 already hold %2. So its candidates are %3, "
                         "and you can pencil them in as marks.");
    case MessageId::MarksOfAll:
        return Words::tr(
            "Fill marks (F) does that for every empty cell. Now let us find a first digit.");
    case MessageId::PickCells:
        return Words::tr("First pick the cells that make up the pattern.");
    case MessageId::PickRemovals:
        return Words::tr("Now pick the candidates that the pattern removes.");
    case MessageId::PickDigit:
        return Words::tr("Pick a cell, and the digit that goes in it.");
    case MessageId::WrongCellCount:
        return Words::tr("This pattern has exactly %1 cells.");
    case MessageId::NoSharedHouse:
        return Words::tr("%1 do not all lie in one row, column or box.");
    case MessageId::TooManyDigits:
        return Words::tr("%1 hold %2 between them. That is more digits than cells, so no digit is "
                         "sure to be used up.");
    case MessageId::NoDigitConfined:
        return Words::tr("Every candidate of %1 also fits elsewhere in their row, column or box.");
    case MessageId::TooFewConfined:
        return Words::tr("Of the candidates of %1, all but %2 also fit elsewhere. It takes as many "
                         "confined digits as there are cells.");
    case MessageId::PatternIsIdle:
        return Words::tr("Those cells do form the pattern, but it has nothing left to remove. Look "
                         "for another.");
    case MessageId::HasOtherCandidates:
        return Words::tr("%1 can still be any of %2.");
    case MessageId::HasOtherPlaces:
        return Words::tr(
            "In each of the row, column and box of %2, the digit %1 has another place too.");
    case MessageId::NotTheLastCell:
        return Words::tr("The row, column and box of %1 each have another empty cell.");
    case MessageId::NotThatDigit:
        return Words::tr("%1 is the right cell, but %2 is not its digit.");
    case MessageId::CellsNotInPattern:
        return Words::tr("You are close, but the pattern does not include %1.");
    case MessageId::PatternHasMoreCells:
        return Words::tr("The cells that you picked belong to a pattern, but it has more.");
    case MessageId::NoPatternThere:
        return Words::tr(
            "No pattern of this kind that removes anything passes through those cells.");
    case MessageId::DoesNotRuleOut:
        return Words::tr("Those cells are not enough to rule out %1.");
    case MessageId::MoreToErase:
        return Words::tr("All that you picked is right, and the pattern removes more.");
    case MessageId::CellsNotNeeded:
        return Words::tr("The argument does not need %1.");
    case MessageId::AnswerIsRight:
        return Words::tr("That is right.");
    }
    return {};
}

} // namespace tokisuji

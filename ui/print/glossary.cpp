#include "ui/print/glossary.h"

#include "ui/print/booklet.h"

#include <algorithm>

namespace tokisuji {

QStringList termsFor(const TechniqueSet& techniques, const std::set<HouseKind>& houses)
{
    const auto anyHas = [&](std::initializer_list<Family> families) {
        return std::ranges::any_of(techniques, [&](Technique each) {
            return std::ranges::count(families, infoOf(each).family) > 0;
        });
    };
    QStringList terms{Printing::tr("Rows are numbered from the top and columns from the left, so "
                                   "r4c7 is the cell in row 4 and column 7."),
                      Printing::tr("A box or a region is a block of cells inside thick lines.")};
    if (houses.contains(HouseKind::Diagonal)) {
        terms << Printing::tr("Where the rules name them, diagonals count as boxes do. The falling "
                              "one starts at the top left, and the rising one at the bottom left.");
    }
    if (houses.contains(HouseKind::Extra) || houses.contains(HouseKind::Group)) {
        terms << Printing::tr("Where the rules name them, windows and groups count as boxes do.");
    }
    if (techniques.empty()) {
        return terms;
    }
    terms << Printing::tr(
        "A house is a row, a column or a box. Two cells see each other if they may not hold the "
        "same digit. A digit's places are the empty cells where it can still go.");
    if (!std::ranges::all_of(techniques, [](Technique each) { return infoOf(each).isSingle(); })) {
        terms << Printing::tr(
            "A cell's candidates are the digits that can still go in it, written small.");
    }
    if (anyHas({Family::ShortChain, Family::Chain, Family::Colouring})) {
        terms << Printing::tr(
            "A strong link joins two candidates of which one must be true: the only two places of "
            "a digit in a house, or the only two digits of a cell.");
    }
    return terms;
}

std::set<HouseKind> houseKindsOf(const Rules& rules)
{
    std::set<HouseKind> kinds;
    for (const House house : rules.housesTouching(rules.cells())) {
        kinds.insert(house.kind());
    }
    return kinds;
}

QString howToScan()
{
    return Printing::tr(
        "To see where a digit can go, cross off each empty cell that has that digit in its row, "
        "column or box. If only one is left, the digit goes there. And if a cell can take only one "
        "digit, write that in.");
}

QString definitionOf(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case FullHouse:
        return Printing::tr("A house has one empty cell, so the digit that it lacks goes there.");
    case HiddenSingle:
        return Printing::tr("A digit has only one place left in a house, so it goes there.");
    case NakedSingle:
        return Printing::tr("A cell sees every digit but one, so that one goes in it.");
    case LastOfSum:
        return Printing::tr("A cage or an arrow has one empty cell, so the sum gives its digit.");
    case CageCombination:
        return Printing::tr("Only a few sets of digits make a cage's sum. A digit that is in none "
                            "of them is ruled out of the cage.");
    case Inequality:
    case Thermometer:
        return Printing::tr("A cell that must be greater than another is greater than that cell's "
                            "least candidate, and the other is less than its greatest.");
    case MarkedPair:
    case UnmarkedPair:
    case Palindrome:
    case Whisper:
        return Printing::tr("A rule ties two cells together. A candidate of one is ruled out if no "
                            "candidate of the other goes with it.");
    case Renban:
        return Printing::tr("The line holds a run of consecutive digits. A digit that is in no run "
                            "that still fits is ruled out.");
    case ArrowLimits:
        return Printing::tr("The least and the greatest sum along an arrow limit the digit in its "
                            "circle, and the circle limits each cell of the arrow.");
    case RuleOf45:
    case InniesAndOuties:
    case InnieOutieDifference:
        return Printing::tr(
            "Every house has the same total, which is 45 with the digits 1 to 9. Take the cages' "
            "sums from it, and you have the sum of the cells that are left over or stick out.");
    case CageSingle:
        return Printing::tr("Every set that makes a cage's sum has a certain digit, and only one "
                            "of its cells can take that digit.");
    case CagePointing:
    case CluePointing:
        return Printing::tr("Every way to fill a cage, a line or a sum uses a certain digit. It is "
                            "ruled out of each cell that sees all of its places there.");
    case CageClaiming:
        return Printing::tr("A digit's places in a house all lie in one cage. So the cage must use "
                            "that digit, and sets without it are ruled out.");
    case Arrangement:
        return Printing::tr("Try the ways in which the candidates can fill a cage or a line. A "
                            "candidate that is in none of them is ruled out.");
    case Pointing:
        return Printing::tr("A digit's places in a box all lie in one row or column. It is ruled "
                            "out of the rest of that row or column.");
    case Claiming:
        return Printing::tr("A digit's places in a row or column all lie in one box. It is ruled "
                            "out of the rest of that box.");
    case NakedPair:
        return Printing::tr("Two cells of a house have the same two candidates and no others. They "
                            "use up both digits, which are ruled out of the rest of the house.");
    case HiddenPair:
        return Printing::tr("Two digits fit only in the same two cells of a house. They fill both "
                            "cells, whose other candidates are ruled out.");
    case NakedTriple:
    case NakedQuad:
    case LargeNakedTuple:
        return Printing::tr("Some cells of a house have between them only as many candidates as "
                            "there are cells: three in a triple, four in a quad. Those digits are "
                            "ruled out of the rest of the house.");
    case HiddenTriple:
    case HiddenQuad:
    case LargeHiddenTuple:
        return Printing::tr(
            "Some digits fit only in as many cells of a house as there are digits: three in a "
            "triple, four in a quad. The other candidates of those cells are ruled out.");
    case XWing:
        return Printing::tr("In each of two rows a digit has two places, and they lie in the same "
                            "two columns. The rows use up the digit in both columns, so it is "
                            "ruled out of the rest of them. Rows and columns can swap roles.");
    case Swordfish:
    case Jellyfish:
        return Printing::tr("A digit's places in three rows all lie in three columns, or for a "
                            "Jellyfish in four rows and four columns. It is ruled out of the rest "
                            "of those columns. Rows and columns can swap roles.");
    case FinnedXWing:
    case SashimiXWing:
    case FinnedSwordfish:
    case SashimiSwordfish:
    case FinnedJellyfish:
    case SashimiJellyfish:
        return Printing::tr("A digit's places in some rows would lie in as many columns, but for a "
                            "few in one box: the fin. It is ruled out of the other cells of those "
                            "columns that see the whole fin. Rows and columns can swap roles.");
    case FrankenFish:
    case MutantFish:
        return Printing::tr("A digit's places in some houses all lie in as many other houses. It "
                            "is ruled out of the rest of those.");
    case LawOfLeftovers:
        return Printing::tr(
            "Some rows or columns nearly match as many regions. The cells left over on each side "
            "hold the same digits, so a digit that one side lacks is ruled out of the other.");
    case Skyscraper:
    case TwoStringKite:
    case TurbotFish:
        return Printing::tr(
            "A digit has two strong links, and an end of one sees an end of the other. One of the "
            "two far ends must hold the digit, so it is ruled out of each cell that sees both.");
    case EmptyRectangle:
        return Printing::tr("A digit's places in a box form a cross, and a strong link outside the "
                            "box has one end in line with an arm. The digit is ruled out of the "
                            "cell in line with both the other end and the other arm.");
    case XyWing:
        return Printing::tr("A cell with two candidates, the pivot, sees two wings. Each wing has "
                            "one of those digits, and the same third digit. One wing must take the "
                            "third, so it is ruled out of each cell that sees both.");
    case XyzWing:
    case WxyzWing:
        return Printing::tr(
            "Three cells have three candidates between them, or for a WXYZ-Wing four and four, and "
            "only one of the digits could be used twice there. So that digit is used, and is ruled "
            "out of each cell that sees all of its places there.");
    case WWing:
        return Printing::tr("Two cells have the same two candidates, and each sees one end of a "
                            "strong link on one of those digits. One of the two cells must take "
                            "the other digit, which is ruled out of each cell that sees both.");
    case RemotePair:
        return Printing::tr(
            "Cells with the same two candidates form a chain in which each sees the next, so the "
            "digits alternate. Both are ruled out of a cell that sees an odd and an even member.");
    case UniqueRectangle1:
    case UniqueRectangle2:
    case UniqueRectangle3:
    case UniqueRectangle4:
    case UniqueRectangle5:
    case UniqueRectangle6:
    case HiddenRectangle:
    case AvoidableRectangle:
        return Printing::tr(
            "Four cells in two rows, two columns and two boxes, none of them given, cannot end up "
            "with just two digits: those could be swapped, and the puzzle has one solution. A "
            "candidate that would lead to this is ruled out.");
    case BugPlusOne:
        return Printing::tr(
            "Every empty cell has two candidates, but for one with three. The puzzle has one "
            "solution only if that cell takes the digit that has three places in its row.");
    case UniqueLoop:
        return Printing::tr("Six or more empty cells, two in each house that has any, cannot end "
                            "up with just two digits: those could be swapped, and the puzzle has "
                            "one solution. A candidate that would lead to this is ruled out.");
    case BugPlusN:
        return Printing::tr(
            "But for a few extra candidates, every empty cell has two, and every digit has two "
            "places in each house. The puzzle has one solution only if one of the extras is true, "
            "so whatever each of them rules out is ruled out.");
    case AlignedPair:
        return Printing::tr("Two cells cannot take both digits of a cell that has two candidates "
                            "and sees them both. If that leaves a candidate of one with no partner "
                            "in the other, it is ruled out.");
    case Msls:
        return Printing::tr(
            "For sixteen cells where four rows cross four columns, count the fewest houses that "
            "hold each digit's places there. If the counts add up to sixteen, each digit is in "
            "those cells in each of its houses, and is ruled out of the rest of them.");
    case JuniorExocet:
        return Printing::tr(
            "Two base cells share a line and a box, and the other boxes along that line have a "
            "target cell each. If any digit in the base is forced into a target, the targets hold "
            "the same two digits as the base, and all others are ruled out of them.");
    case SimpleColors:
    case MultiColors:
    case Medusa:
        return Printing::tr("Give the two ends of each strong link opposite marks, and go on from "
                            "link to link. In each group, all of one mark are true. A candidate "
                            "that fails whichever mark is true is ruled out.");
    case XChain:
    case XyChain:
    case Aic:
    case GroupedAic:
        return Printing::tr(
            "Suppose that a candidate is false. A strong link makes a second true, that rules out "
            "a third, and so on, until a last one is true. So one of the two ends is true, and "
            "whatever conflicts with both is ruled out.");
    case SueDeCoq:
        return Printing::tr(
            "Some cells where a line crosses a box, with a few more from the line and from the "
            "box, have only as many digits as cells, and none can be used twice. So each is used "
            "there, and is ruled out of the cells that see all of its places.");
    case AlsXz:
    case AlsXyWing:
    case AlsChain:
    case AlsAic:
        return Printing::tr("An ALS is some cells of a house with one candidate more than cells: "
                            "if it loses one digit, it uses all the rest. Such sets are joined by "
                            "digits that only one of two can have. A digit that one end must use "
                            "is ruled out of each cell that sees all of its places in both ends.");
    case DeathBlossom:
        return Printing::tr("Each candidate of one cell, the stem, sees into a petal: some cells "
                            "of a house with one candidate more than cells. One petal must then "
                            "use all of its other digits, so a digit that all petals share is "
                            "ruled out of each cell that sees all of its places in them.");
    case ForcingChain:
        return Printing::tr(
            "Take each candidate of a cell, or each place of a digit in a house, and follow what "
            "it forces. Whatever all of the cases rule out is ruled out.");
    case ForcingNet:
    case NestedForcingNet:
        return Printing::tr(
            "Suppose that a candidate is true, and fill in all that follows. If a cell is left "
            "with no digit, or a digit with no place in a house, the candidate is ruled out.");
    }
    return {};
}

QString adviceOn(Technique technique)
{
    using enum Family;
    switch (infoOf(technique).family) {
    case FullHouse:
        return Printing::tr("Look for the houses that are nearly full, and count through the "
                            "digits to see which is missing.");
    case HiddenSingle:
        return Printing::tr(
            "Choose a digit that already stands in many places. Draw a line along the row and the "
            "column of each, and look for a house in which the lines leave one empty cell.");
    case NakedSingle:
        return Printing::tr("Look where a well-filled row crosses a well-filled column or box, and "
                            "count through the digits that the cell sees.");
    case Pointing:
    case Claiming:
        return Printing::tr(
            "Take one digit at a time, and look for a house in which it has only "
            "two or three places. Are they all in one box, and also in one row or column?");
    case NakedTuple:
        if (technique == Technique::NakedPair) {
            return Printing::tr(
                "Go through the houses, and compare the cells that have only two candidates.");
        }
        return Printing::tr("Go through the houses, and compare the cells that have the fewest "
                            "candidates. A cell need not have all of the digits.");
    case HiddenTuple:
        return Printing::tr("In one house, count the places of each missing digit. Compare the "
                            "digits that have the fewest, and see whether they share their cells.");
    case Fish:
    case FinnedFish:
    case ComplexFish:
        return Printing::tr(
            "Take one digit at a time. For each row in which it has few places, write down their "
            "columns, and compare the lists. Then do the same starting from the columns.");
    case Leftovers:
        return Printing::tr("Draw a line across the grid between two rows or columns, where few "
                            "regions cross it. Compare the cells that stick out on the two sides.");
    case ShortChain:
    case Chain:
    case Colouring:
        return Printing::tr("Draw the strong links first. See which of their ends see each other, "
                            "and follow them from one to the next.");
    case BentSet:
    case AlignedPair:
    case SueDeCoq:
    case AlsXz:
    case DeathBlossom:
        return Printing::tr("Start from the cells that have two or three candidates. From each, "
                            "look along its row, column and box for others that share its digits.");
    case Rectangle:
        return Printing::tr("Start from a cell with two candidates, and look for three more "
                            "corners that have both digits, all within two boxes.");
    case Bug:
        return Printing::tr(
            "When nearly every cell has two candidates, look for the one that has three.");
    case Loop:
        return Printing::tr("Start from a cell with two candidates, and go by turns along rows and "
                            "columns to cells that have both digits, until you are back.");
    case Grave:
        return Printing::tr("When nearly every cell has two candidates, look at those that have "
                            "more. An extra has three places or more in a house.");
    case Msls:
        return Printing::tr("Look for four rows whose givens come from one group of digits, and "
                            "four columns whose givens come from the others.");
    case Exocet:
        return Printing::tr("Start from two cells of one line and one box that have only three "
                            "or four digits between them.");
    case ForcingChain:
    case Net:
        return Printing::tr("Start from a cell with two candidates that would settle much, and "
                            "follow each case lightly in pencil.");
    case LastOfSum:
    case Combination:
    case ArrowLimits:
    case CageSingle:
    case NeededDigit:
        return Printing::tr("Start with the clues that leave the least choice: those with few "
                            "empty cells, and sums that are very small or very large.");
    case Slope:
    case Pair:
    case BareEdge:
        return Printing::tr("Start from a cell that is filled or has few candidates, and see what "
                            "the rule then allows in the cells that are tied to it.");
    case RuleOf45:
    case Balance:
        return Printing::tr("Look for a house, or a few side by side, that whole cages nearly "
                            "cover. Add up their sums.");
    }
    return {};
}

} // namespace tokisuji

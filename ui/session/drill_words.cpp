#include "ui/session/drill_words.h"

#include "core/learn/pointers.h"
#include "ui/session/card.h"
#include "ui/session/play_words.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"

namespace tokisuji {
namespace {

QString taskInFamily(Family family)
{
    switch (family) {
    case Family::Rectangle:
        return Play::tr(
            "Find this rectangle. Pick its four corners, and then the candidates that it removes.");
    case Family::Loop:
        return Play::tr("Find this loop. Pick every cell round it, and any other that the argument "
                        "needs, and then the candidates that it removes.");
    case Family::Grave:
        return Play::tr("Find this pattern. Pick the cells with extra candidates, and any other "
                        "that the argument needs, and then the candidates that it removes.");
    case Family::FinnedFish:
    case Family::ComplexFish:
        return Play::tr("Find this fish. Pick all the places of its digit in the base, with any "
                        "fins, and then the candidates that it removes.");
    case Family::Colouring:
        return Play::tr("Colour along strong links in your head. Pick the cells that you coloured, "
                        "and then the candidates that the colours rule out.");
    case Family::NakedTuple:
    case Family::HiddenTuple:
    case Family::BentSet:
    case Family::SueDeCoq:
    case Family::AlsXz:
    case Family::DeathBlossom:
    case Family::Msls:
        return Play::tr("Find this pattern. Pick every cell of its set or sets, and then the "
                        "candidates that it removes.");
    case Family::AlignedPair:
        return Play::tr("Find this pattern. Pick the pair and the cells that rule out its "
                        "combinations, and then the candidates that it removes.");
    case Family::Exocet:
        return Play::tr("Find this pattern. Pick its two base cells and its two targets, and then "
                        "the candidates that it removes.");
    case Family::Leftovers:
        return Play::tr("Find this pattern. Pick the empty cells that are left over, inside and "
                        "outside, and then the candidates that it removes.");
    default:
        return Play::tr("Find this argument. Pick every cell that it passes through, in any order, "
                        "and then the candidates that it removes.");
    }
}

} // namespace

QString taskOf(Technique technique)
{
    switch (technique) {
    case Technique::LastOfSum:
        return Play::tr("Find a sum with one empty cell. Select that cell, and enter its digit.");
    case Technique::RuleOf45:
        return Play::tr("Find rows, columns or boxes whose cages leave one empty cell over, inside "
                        "or outside. Select that cell, and enter its digit.");
    case Technique::CageSingle:
        return Play::tr("Find a digit that a cage must hold, and that fits only one of its cells. "
                        "Select that cell, and enter the digit.");
    case Technique::CageCombination:
        return Play::tr("Pick the empty cells of a cage, and then the candidates that are in none "
                        "of its combinations.");
    case Technique::CagePointing:
    case Technique::CluePointing:
        return Play::tr("Find a clue that must hold some digit. Pick all its empty cells, and then "
                        "that digit in the cells that see all its places.");
    case Technique::CageClaiming:
        return Play::tr("Find a digit whose places in a row, column or box all lie in one cage. "
                        "Pick all the empty cells of the cage, and then the candidates that are in "
                        "no combination with that digit.");
    case Technique::InniesAndOuties:
    case Technique::InnieOutieDifference:
        return Play::tr("Find rows, columns or boxes whose cages leave a few empty cells over, "
                        "inside or outside. Pick those cells, and then the candidates that their "
                        "sum or difference rules out.");
    case Technique::Inequality:
        return Play::tr("Pick the empty cells along a chain of signs, and then the candidates that "
                        "are too low or too high.");
    case Technique::Thermometer:
    case Technique::ArrowLimits:
        return Play::tr("Pick all the empty cells of one line, with its round end, and then the "
                        "candidates that are too low or too high.");
    case Technique::MarkedPair:
        return Play::tr("Pick the empty cells on the two sides of a mark, and then the candidates "
                        "that have no partner across it.");
    case Technique::UnmarkedPair:
        return Play::tr("Find two neighbours with no mark between them. Pick whichever of them are "
                        "empty, and then the candidates that one rules out in the other.");
    case Technique::Whisper:
        return Play::tr("Find two neighbours on a line. Pick whichever of them are empty, and then "
                        "the candidates that have no partner far enough away.");
    case Technique::Palindrome:
        return Play::tr("Find two cells equally far from the ends of a line. Pick whichever of "
                        "them are empty, and then the candidates that they do not share.");
    case Technique::Renban:
        return Play::tr("Pick the empty cells of a line, and then the candidates that are in none "
                        "of its runs.");
    case Technique::Arrangement:
        return Play::tr("Pick all the empty cells of a cage or a line, and then the candidates "
                        "that no way of filling it uses.");
    case Technique::FullHouse:
        return Play::tr(
            "Find a row, column or box with one empty cell. Select that cell, and enter "
            "its digit.");
    case Technique::HiddenSingle:
        return Play::tr("Find a digit that has only one place left in a row, column or box. Select "
                        "that cell, and enter the digit.");
    case Technique::NakedSingle:
        return Play::tr(
            "Find a cell with only one candidate left. Select it, and enter that digit.");
    case Technique::Pointing:
        return Play::tr("Find a digit whose places in a box all lie in one line. Pick those cells, "
                        "and then that digit in the rest of the line.");
    case Technique::Claiming:
        return Play::tr("Find a digit whose places in a line all lie in one box. Pick those cells, "
                        "and then that digit in the rest of the box.");
    case Technique::NakedPair:
    case Technique::NakedTriple:
    case Technique::NakedQuad:
        return Play::tr(
                   "Find %1 cells of a row, column or box that have only %1 digits between them. "
                   "Pick those cells, and then the same digits in the cells around them.")
            .arg(nameOf(Count{infoOf(technique).size}));
    case Technique::HiddenPair:
    case Technique::HiddenTriple:
    case Technique::HiddenQuad:
        return Play::tr("Find %1 digits that fit only %1 cells of a row, column or box. Pick those "
                        "cells, and then the other candidates in them.")
            .arg(nameOf(Count{infoOf(technique).size}));
    case Technique::XWing:
    case Technique::Swordfish:
    case Technique::Jellyfish:
        return Play::tr("Find a digit whose places in %1 rows lie in just %1 columns, or the other "
                        "way round. Pick those cells, and then that digit in the rest of the lines "
                        "that cross them.")
            .arg(nameOf(Count{infoOf(technique).size}));
    case Technique::Skyscraper:
    case Technique::TwoStringKite:
    case Technique::TurbotFish:
        return Play::tr(
            "Find two strong links on one digit that form this pattern. Pick the four cells at "
            "their ends, and then that digit in the cells that see both free ends.");
    case Technique::EmptyRectangle:
        return Play::tr("Find this pattern. Pick all the places of its digit in the box, and both "
                        "ends of the strong link, and then the candidates that it removes.");
    case Technique::XyWing:
    case Technique::XyzWing:
        return Play::tr("Find a pivot and its two wings. Pick those three cells, and then the "
                        "candidates that they remove.");
    case Technique::WWing:
        return Play::tr(
            "Find two cells with the same two candidates, joined by a strong link. Pick those "
            "cells and both ends of the link, and then the candidates that they remove.");
    case Technique::UniqueRectangle3:
        return Play::tr("Find this rectangle. Pick its four corners and the other cells of the "
                        "tuple, and then the candidates that it removes.");
    default:
        if (asksForLinks(technique)) {
            return Play::tr("Pick the candidates of a chain in order. The links between them are "
                            "strong and weak in turn, and the first and last are strong. Then pick "
                            "the candidates that it removes.");
        }
        return asksForDigit(technique)
                   ? Play::tr("Find a digit by this technique. Select its cell, and enter it.")
                   : taskInFamily(infoOf(technique).family);
    }
}

QString controlsOf(Technique technique)
{
    if (technique == Technique::GroupedAic) {
        return Play::tr("Click each mark, or type its digit. With Shift it joins the last one as a "
                        "group. Backspace takes one back, and a right-click picks a removal.");
    }
    if (asksForLinks(technique)) {
        return Play::tr("Click each mark, or type its digit. Backspace takes one back, and a "
                        "right-click picks a removal.");
    }
    return asksForDigit(technique)
               ? QString()
               : Play::tr(
                     "Click a cell to pick it. To pick a candidate, right-click it, or click its "
                     "cell and type it. Esc clears the picks, and with none it closes this "
                     "window.");
}

QStringList nudgesOf(const Drill& drill, const Theme& theme)
{
    const Pointers pointers = Pointers::to(drill.model(), drill.position());
    const auto bold = [&](const QString& words) { return stressed(words, theme.accent); };
    const QStringList all{
        Play::tr("Look for %1.").arg(bold(listOf(pointers.digits))),
        Play::tr("Look in %1.").arg(bold(listOf(pointers.houses, drill.position().rules()))),
        (asksForDigit(drill.technique()) ? Play::tr("The digit goes in %1.")
                                         : Play::tr("Start from %1."))
            .arg(bold(nameOf(pointers.cell)))};
    return all.first(drill.nudgesGiven());
}

QString whyNoDigitThere(const Drill& drill)
{
    if (drill.isRightOtherwise()) {
        return Play::tr("That digit is right, but it is found in another way than by %1. Look for "
                        "one that is.")
            .arg(nameOf(drill.technique()));
    }
    const std::optional<Marking>& marking = drill.marking();
    if (!marking || marking->messages.front().id != Message::Id(MessageId::NoPatternThere)) {
        return {};
    }
    const auto cell = [&] { return nameOf(drill.attempt().candidates.first().cell()); };
    switch (drill.technique()) {
    case Technique::LastOfSum:
        return Play::tr("%1 is not the last empty cell of a sum.").arg(cell());
    case Technique::RuleOf45:
        return Play::tr("No row, column or box leaves only %1 over, and nor do a few that touch.")
            .arg(cell());
    case Technique::CageSingle:
        return Play::tr("%1 is not the only place for any digit that its cage must hold.")
            .arg(cell());
    default:
        return {};
    }
}

} // namespace tokisuji

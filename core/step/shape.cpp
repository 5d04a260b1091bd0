#include "core/step/shape.h"

#include <algorithm>

namespace tokisuji {
namespace {

bool isNakedSet(const Subjects& of, int size, const Position& position)
{
    return of.cells.size() == size && !housesHolding(of.cells).empty() &&
           position.digitsFitting(of.cells).size() == size;
}

bool isHiddenSet(const Subjects& of, int size, const Position& position)
{
    return of.digits.size() == size && of.houses.isSingle() &&
           cellsOf(position.candidatesOf(of.digits, cellsOf(of.houses))).size() == size;
}

bool isLastCellOfAHouse(Cell cell, const Position& position)
{
    return std::ranges::any_of(housesOf(cell),
                               [&](House house) { return position.emptyCells(house).isSingle(); });
}

bool isFishBase(const Subjects& of, int size)
{
    return of.digits.isSingle() && of.houses.size() == size &&
           (of.houses.isSubsetOf(housesOfKind(HouseKind::Row)) ||
            of.houses.isSubsetOf(housesOfKind(HouseKind::Column)));
}

} // namespace

bool hasPromisedShape(const Step& step, const Position& position)
{
    const TechniqueInfo& info = infoOf(step.technique);
    if (step.premises.size() != info.size) {
        return false;
    }
    const Subjects of(step.premises);
    switch (info.family) {
    case Family::FullHouse:
        return of.cells.isSingle() && isLastCellOfAHouse(of.cells.first(), position);
    case Family::NakedSingle:
    case Family::NakedTuple:
        return isNakedSet(of, info.size, position);
    case Family::HiddenSingle:
    case Family::HiddenTuple:
        return isHiddenSet(of, info.size, position);
    case Family::Pointing:
        return of.houses.intersects(allBoxes);
    case Family::Claiming:
        return of.houses.intersects(allLines);
    case Family::Fish:
        return isFishBase(of, info.size);
    }
    return false;
}

} // namespace tokisuji

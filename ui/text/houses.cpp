#include "ui/text/houses.h"

#include "core/model/design.h"
#include "ui/text/cell_names.h"
#include "ui/text/language.h"

#include <algorithm>

namespace tokisuji {
namespace {

constexpr std::array boxNames{
    QT_TRANSLATE_NOOP("Words", "the top-left box"),
    QT_TRANSLATE_NOOP("Words", "the top-centre box"),
    QT_TRANSLATE_NOOP("Words", "the top-right box"),
    QT_TRANSLATE_NOOP("Words", "the middle-left box"),
    QT_TRANSLATE_NOOP("Words", "the middle-centre box"),
    QT_TRANSLATE_NOOP("Words", "the middle-right box"),
    QT_TRANSLATE_NOOP("Words", "the bottom-left box"),
    QT_TRANSLATE_NOOP("Words", "the bottom-centre box"),
    QT_TRANSLATE_NOOP("Words", "the bottom-right box"),
};

/// 0, 1 or 2 for the first, the middle or the last of `count`.
std::optional<int> thirdOf(int index, int count)
{
    if (index == 0 || index == count - 1) {
        return index == 0 ? 0 : 2;
    }
    return count == 3 ? std::optional(1) : std::nullopt;
}

QString nameOfBox(Cell corner, BoxShape box)
{
    const std::optional<int> down = thirdOf(corner.row() / box.height, box.width);
    const std::optional<int> across = thirdOf(corner.column() / box.width, box.height);
    if (down && across) {
        return Words::tr(boxNames.at(*down * 3 + *across));
    }
    return Words::tr("the box at rows %1–%2 and columns %3–%4")
        .arg(corner.row() + 1)
        .arg(corner.row() + box.height)
        .arg(corner.column() + 1)
        .arg(corner.column() + box.width);
}

/// The first cell that no other house of the kind has, if there is one.
QString landmarkOf(House house, const Rules& rules)
{
    const CellSet& cells = rules.cellsOf(house);
    const CellSet own = cells - rules.cellsOf(rules.houses(house.kind()) - HouseSet{house});
    if (!own.empty()) {
        return nameOf(own.first());
    }
    // Two houses share the first cell, so a second tells them apart.
    const HouseSet rivals =
        (rules.housesOf(cells.first()) & rules.houses(house.kind())) - HouseSet{house};
    const CellSet apart = cells - rules.cellsOf(rivals);
    return apart.empty() ? nameOf(cells.first())
                         : Words::tr("%1 and %2", "a list of two")
                               .arg(nameOf(cells.first()), nameOf(apart.first()));
}

bool hasWindows(const Rules& rules)
{
    const std::optional<BoxShape> box = rules.box() ? rules.box() : usualBoxOf(rules.side());
    const auto* extras = rules.design().find<ExtraRegions>();
    return box && extras != nullptr &&
           std::ranges::is_permutation(extras->regions, ExtraRegions::windows(*box).regions);
}

QString sortOf(HouseKind kind, const Rules& rules)
{
    switch (kind) {
    case HouseKind::Row:
        return Words::tr("row");
    case HouseKind::Column:
        return Words::tr("column");
    case HouseKind::Box:
        return rules.box() ? Words::tr("box") : Words::tr("region");
    case HouseKind::Diagonal:
        return rules.houses(kind).isSingle() ? Words::tr("marked diagonal") : Words::tr("diagonal");
    case HouseKind::Extra:
        return hasWindows(rules) ? Words::tr("shaded window") : Words::tr("shaded area");
    case HouseKind::Group:
        return Words::tr("same-spot group");
    }
    return {};
}

/// `pattern` joins all but the last sort, and the last.
QString sortsOf(const Rules& rules, const QString& pattern)
{
    QStringList sorts;
    for (const House house : rules.houses()) {
        if (house == rules.houses(house.kind()).first()) {
            sorts << sortOf(house.kind(), rules);
        }
    }
    const QString last = sorts.takeLast();
    return pattern.arg(sorts.join(Words::tr(", ", "between sorts of house")), last);
}

QString relationOf(Leap leap)
{
    switch (leap) {
    case Leap::Knight:
        return Words::tr("are a knight's move apart");
    case Leap::King:
        return Words::tr("touch at a corner");
    case Leap::Cage:
        return Words::tr("lie in one cage");
    case Leap::Renban:
        return Words::tr("lie on one renban line");
    }
    return {};
}

} // namespace

QString nameOf(House house, const Rules& rules)
{
    switch (house.kind()) {
    case HouseKind::Row:
        return Words::tr("row %1").arg(house.number() + 1);
    case HouseKind::Column:
        return Words::tr("column %1").arg(house.number() + 1);
    case HouseKind::Box:
        return rules.box() ? nameOfBox(rules.cellsOf(house).first(), *rules.box())
                           : Words::tr("the region at %1").arg(landmarkOf(house, rules));
    case HouseKind::Diagonal:
        return house.number() == 0 ? Words::tr("the falling diagonal")
                                   : Words::tr("the rising diagonal");
    case HouseKind::Extra:
        return (hasWindows(rules) ? Words::tr("the window at %1")
                                  : Words::tr("the shaded area at %1"))
            .arg(landmarkOf(house, rules));
    case HouseKind::Group:
        return Words::tr("the same-spot group of %1").arg(landmarkOf(house, rules));
    }
    return {};
}

QString everySortOfHouse(const Rules& rules)
{
    return sortsOf(rules, Words::tr("%1 and %2", "sorts of house"));
}

QString anySortOfHouse(const Rules& rules)
{
    return sortsOf(rules, Words::tr("%1 or %2", "sorts of house"));
}

QString leapsOf(const Rules& rules)
{
    QStringList leaps;
    if (rules.design().find<AntiKnight>() != nullptr) {
        leaps << relationOf(Leap::Knight);
    }
    if (rules.design().find<AntiKing>() != nullptr) {
        leaps << relationOf(Leap::King);
    }
    if (!rules.cluesOf(ClueKind::Cage).empty()) {
        leaps << relationOf(Leap::Cage);
    }
    if (!rules.cluesOf(ClueKind::Renban).empty()) {
        leaps << relationOf(Leap::Renban);
    }
    return leaps.join(Words::tr(" or ", "between things that two cells may do"));
}

bool hasPlace(const Meeting& meeting, const Rules& rules)
{
    return !rules.housesHolding(meeting.cells).empty();
}

QString nameOf(const Meeting& meeting, const Rules& rules)
{
    if (meeting.cells.isSingle()) {
        return Words::tr("a cell");
    }
    return hasPlace(meeting, rules) ? nameOf(rules.housesHolding(meeting.cells).first(), rules)
                                    : Words::tr("a %1").arg(anySortOfHouse(rules));
}

QString relationOf(const Meeting& meeting, const Rules& rules)
{
    if (hasPlace(meeting, rules)) {
        return Words::tr("share %1").arg(nameOf(meeting, rules));
    }
    const std::optional<Leap> leap =
        meeting.cells.size() == 2
            ? rules.leapBetween(meeting.cells.first(), *++meeting.cells.begin())
            : std::nullopt;
    return leap ? relationOf(*leap) : Words::tr("see each other");
}

} // namespace tokisuji

#include "core/techniques/survey.h"

namespace tokisuji {
namespace {

/// Finds the places of one digit that belong to some way of putting it once in each of its rows.
struct Placings {
    Placings(const Position& position, Digit digit)
    {
        for (const House row : housesOfKind(HouseKind::Row)) {
            rows[rowCount] = position.places(digit, row);
            rowCount += static_cast<int>(!rows[rowCount].empty());
        }
    }

    /// Goes on from row number `row` within `free`, and adds one complete way to `possible`.
    bool complete(const CellSet& free, int row)
    {
        if (row == rowCount) {
            return true;
        }
        // Places that no way has used yet come first, so that few ways account for them all.
        const CellSet choices = free & rows[row];
        for (const CellSet& part : {choices - possible, choices & possible}) {
            for (const Cell cell : part) {
                if (complete(free - peersOf(cell), row + 1)) {
                    possible.insert(cell);
                    return true;
                }
            }
        }
        return false;
    }

    std::array<CellSet, gridSide> rows;
    int rowCount = 0;
    CellSet possible;
};

} // namespace

const CellSet& Survey::doomedPlaces(Digit digit)
{
    std::optional<CellSet>& doomed = doomed_[digit];
    if (!doomed) {
        Placings placings(position_, digit);
        doomed.emplace();
        const CellSet& places = position_.places(digit);
        for (CellSet untried = places; !untried.empty(); untried -= placings.possible | *doomed) {
            const Cell cell = untried.first();
            doomed->insertIf(!placings.complete(places - *doomed - peersOf(cell), 0), cell);
        }
    }
    return *doomed;
}

DigitSet Survey::digitsWithDoomedPlaces()
{
    return allDigits.where([this](Digit digit) { return !doomedPlaces(digit).empty(); });
}

const std::vector<RectangleSite>& Survey::rectangles(RectangleKind kind)
{
    auto& sites = rectangles_.at(static_cast<int>(kind));
    if (!sites) {
        sites = rectangleSites(position_, kind);
    }
    return *sites;
}

const Scratch<Als>& Survey::sets()
{
    if (!sets_) {
        sets_ = almostLockedSets(position_);
    }
    return *sets_;
}

Reach& Survey::reach(const LinkKinds& kinds)
{
    for (Reach& known : reaches_) {
        if (known.graph().kinds() == kinds) {
            return known;
        }
    }
    return reaches_.emplace_front(position_, kinds, kinds.sets ? sets() : std::span<const Als>());
}

} // namespace tokisuji

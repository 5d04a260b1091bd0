#include "core/explain/crosshatch.h"

#include <optional>

namespace tokisuji {
namespace {

/// The ray that blocks the most of `open`. Lines win a tie, being easier to follow than boxes.
std::optional<Ray> widestRay(const Grid& grid, Digit digit, const CellSet& open)
{
    std::optional<Ray> widest;
    for (const House house : housesTouching(open)) {
        const CellSet sources = grid.cellsHolding(digit) & cellsOf(house);
        const CellSet blocked = open & cellsOf(house);
        if (!sources.empty() && (!widest || blocked.size() > widest->blocked.size())) {
            widest = Ray{sources.first(), house, blocked};
        }
    }
    return widest;
}

} // namespace

void addCrosshatching(Frame& frame, const Position& position, House house, DigitSet digits,
                      const CellSet& keep)
{
    Figure& figure = frame.figure;
    CellSet unexplained;
    for (const Digit digit : digits) {
        CellSet open = position.emptyCells(house) - keep;
        while (const std::optional<Ray> ray = widestRay(position.digits(), digit, open)) {
            figure.rays.push_back(*ray);
            figure.blockers.insert(ray->source);
            open -= ray->blocked;
        }
        unexplained |= open;
    }
    figure.revealed |= unexplained;

    const Argument blockers{Entries{position.digits().entriesIn(figure.blockers)}, Role::Contrast};
    if (!figure.blockers.empty()) {
        frame.messages.push_back(
            {unexplained.empty() ? MessageId::BlockedByDigits : MessageId::BlockedPartly,
             {blockers}});
    } else if (!unexplained.empty()) {
        frame.messages.push_back({MessageId::BlockedByErasures});
    }
}

} // namespace tokisuji

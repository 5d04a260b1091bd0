#include "core/techniques/bent_sets.h"

#include "core/step/shape.h"
#include "core/techniques/locked_sets.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// Three cells of two digits each are an XY-Wing. Of four, each must be needed.
bool isWing(const CellSet& cells, DigitSet digits, const Position& position)
{
    if (cells.size() == 3) {
        return std::ranges::any_of(cells,
                                   [&](Cell cell) { return position.candidates(cell) == digits; });
    }
    return std::ranges::all_of(
        cells, [&](Cell cell) { return position.digitsFitting(cells - CellSet{cell}) == digits; });
}

} // namespace

void findBentSets(Technique technique, const Position& position, StepSink& sink)
{
    const int size = infoOf(technique).size;
    const CellSet small = position.emptyCells().where([&](Cell cell) {
        return position.candidates(cell).size() >= 2 && position.candidates(cell).size() <= size;
    });
    forEachLockedSet(
        small, size, [&](Cell cell) { return position.candidates(cell); },
        [&](const CellSet& cells, DigitSet digits) {
            const DigitSet z = unrestrictedDigitsOf(cells, position);
            if (z.isSingle() && isWing(cells, digits, position)) {
                sink.offer({.technique = technique,
                            .premises = cellPremises(cells),
                            .remove = position.candidatesOf(
                                z, commonPeersOf(position.places(z.first()) & cells))});
            }
        });
}

} // namespace tokisuji

#include "core/techniques/fish.h"

#include "core/techniques/locked_sets.h"

namespace tokisuji {

HouseSet coverOf(const Position& position, Digit digit, HouseSet base)
{
    return (housesTouching(position.places(digit) & cellsOf(base)) & allLines) - base;
}

void findFish(Technique technique, const Position& position, StepSink& sink)
{
    for (const Digit digit : allDigits) {
        for (const HouseKind kind : {HouseKind::Row, HouseKind::Column}) {
            forEachLockedSet(
                housesOfKind(kind), infoOf(technique).size,
                [&](House line) { return coverOf(position, digit, {line}); },
                [&](HouseSet base, HouseSet cover) {
                    const CellSet outside = cellsOf(cover) - cellsOf(base);
                    sink.offer({.technique = technique,
                                .premises = housePremises({digit}, base),
                                .remove = position.candidatesOf({digit}, outside)});
                });
        }
        if (sink.satisfied()) {
            return;
        }
    }
}

} // namespace tokisuji

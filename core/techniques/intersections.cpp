#include "core/techniques/intersections.h"

#include "core/model/slots.h"

namespace tokisuji {

void findIntersections(Technique technique, const Position& position, StepSink& sink)
{
    const SlotTables& tables = SlotTables::get();
    for (const House house : technique == Technique::Pointing ? allBoxes : allLines) {
        for (const Digit digit : position.digitsWithPlaces(house, 2, boxSide)) {
            const CellSet& seen = tables.commonPeers(house, position.slotsFor(digit, house));
            if ((seen - cellsOf(house)).intersects(position.places(digit))) {
                sink.offer({.technique = technique,
                            .premises = {Premise::of(digit, house)},
                            .remove = position.candidatesOf({digit}, seen)});
            }
        }
        if (sink.satisfied()) {
            return;
        }
    }
}

} // namespace tokisuji

#include "core/techniques/intersections.h"

namespace tokisuji {

void findIntersections(Technique technique, const Position& position, StepSink& sink)
{
    for (const House house : technique == Technique::Pointing ? allBoxes : allLines) {
        for (const Digit digit : position.openDigits(house)) {
            const CellSet places = position.places(digit, house);
            if (!places.isSingle()) {
                sink.offer({.technique = technique,
                            .premises = {Premise::of(digit, house)},
                            .remove = position.candidatesOf({digit}, commonPeersOf(places))});
            }
        }
        if (sink.satisfied()) {
            return;
        }
    }
}

} // namespace tokisuji

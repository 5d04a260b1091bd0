#include "core/techniques/balances.h"

#include <algorithm>

namespace tokisuji {

Balance OpenBalance::balance(const Position& position) const
{
    return zone->balance([&](const Zone::Straddler& cage) {
        if ((cage.inside | cage.outside).intersects(position.emptyCells())) {
            return (cage.outside & position.emptyCells()).isSubsetOf(outies) &&
                   !cage.inside.intersects(innies);
        }
        return cage.outside.size() < cage.inside.size();
    });
}

std::vector<OpenBalance> openBalances(const Position& position, int most)
{
    const CellSet& empty = position.emptyCells();
    std::vector<OpenBalance> found;
    for (const Zone& zone : zonesOf(position.rules())) {
        // Its innies; its outies; and of each cage, the side with fewer empty cells.
        const OpenBalance start{&zone, zone.uncaged & empty, {}};
        std::array choices{start, start, start};
        auto& [inner, outer, fewest] = choices;
        int count = start.innies.size();
        for (auto cage = zone.straddlers.begin(); cage != zone.straddlers.end() && count <= most;
             ++cage) {
            const CellSet inside = cage->inside & empty;
            const CellSet outside = cage->outside & empty;
            if (!inside.empty() && !outside.empty()) {
                inner.innies |= inside;
                outer.outies |= outside;
                if (outside.size() < inside.size()) {
                    fewest.outies |= outside;
                } else {
                    fewest.innies |= inside;
                }
                count += std::min(inside.size(), outside.size());
            }
        }
        if (count > most) {
            continue;
        }
        for (const OpenBalance& choice : choices) {
            const CellSet cells = choice.innies | choice.outies;
            if (!cells.empty() && cells.size() <= most &&
                std::ranges::none_of(found, [&](const OpenBalance& other) {
                    return (other.innies | other.outies) == cells;
                })) {
                found.push_back(choice);
            }
        }
    }
    return found;
}

} // namespace tokisuji

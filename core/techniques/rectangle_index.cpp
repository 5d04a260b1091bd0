#include "core/techniques/rectangle_index.h"

#include <algorithm>

namespace tokisuji {
namespace {

struct Corners {
    std::array<Cell, 4> list;
    CellSet cells;
};

/// Every rectangle of which each house holds two corners or none.
struct Rectangles {
    explicit Rectangles(const Rules& rules)
    {
        for (const Cell first : rules.cells()) {
            for (const Cell last : rules.cells() - rules.peersOf(first)) {
                const Cell right = Cell::at(first.row(), last.column());
                const Cell below = Cell::at(last.row(), first.column());
                const CellSet cells{first, right, below, last};
                const auto holdsTwo = [&](House house) {
                    return (rules.cellsOf(house) & cells).size() == 2;
                };
                if (last.row() > first.row() && last.column() > first.column() &&
                    !rules.peersOf(right).contains(below) &&
                    std::ranges::all_of(rules.housesTouching(cells), holdsTwo)) {
                    all.push_back({{first, right, below, last}, cells});
                }
            }
        }
    }

    std::vector<Corners> all;
};

void addSitesAt(const Corners& corners, const Position& position, std::vector<RectangleSite>& sites)
{
    DigitSet placed;
    std::array<DigitSet, 4> contents;
    for (std::size_t i = 0; i < contents.size(); ++i) {
        const std::optional<Digit> written = position.digits().at(corners.list[i]);
        const DigitSet digit = written ? DigitSet{*written} : DigitSet{};
        placed |= digit;
        contents[i] = position.candidates(corners.list[i]) | digit;
    }
    const auto first = std::ssize(sites);
    for (const DigitSet content : contents) {
        const DigitSet pair = content | placed;
        const auto fits = [pair](DigitSet digits) { return digits.intersects(pair); };
        const auto isKnown = [pair](const RectangleSite& site) {
            return site.rectangle.digits == pair;
        };
        if (pair.size() != 2 || !std::ranges::all_of(contents, fits) ||
            std::any_of(sites.begin() + first, sites.end(), isKnown)) {
            continue;
        }
        RectangleSite& site = sites.emplace_back(RectangleSite{{corners.cells, pair}, {}, {}});
        for (std::size_t i = 0; i < contents.size(); ++i) {
            site.roof.insertIf(!contents[i].isSubsetOf(pair), corners.list[i]);
            site.roofDigits |= contents[i] - pair;
        }
    }
    if (std::ssize(sites) > first + 1) {
        std::ranges::sort(sites.begin() + first, sites.end(), {},
                          [](const RectangleSite& site) { return site.rectangle.digits; });
    }
}

} // namespace

std::vector<RectangleSite> rectangleSites(const Position& position, RectangleKind kind)
{
    const bool avoidable = kind == RectangleKind::Avoidable;
    const CellSet usable = avoidable ? position.rules().cells() - position.givens().filledCells()
                                     : position.emptyCells();
    const CellSet anchors =
        avoidable ? usable - position.emptyCells() : position.cellsWithCandidates(2, 2);
    std::vector<RectangleSite> sites;
    for (const Corners& corners : position.rules().derived<Rectangles>().all) {
        if (corners.cells.isSubsetOf(usable) && corners.cells.intersects(anchors)) {
            addSitesAt(corners, position, sites);
        }
    }
    return sites;
}

} // namespace tokisuji

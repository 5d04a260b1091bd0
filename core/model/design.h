#pragma once

#include "core/rules/anti_king.h"
#include "core/rules/anti_knight.h"
#include "core/rules/clues.h"
#include "core/rules/diagonals.h"
#include "core/rules/disjoint_groups.h"
#include "core/rules/extra_regions.h"
#include "core/rules/parity.h"

#include <optional>
#include <variant>
#include <vector>

namespace tokisuji {

/// A rule beyond rows, columns and regions.
using Rule =
    std::variant<Diagonals, ExtraRegions, DisjointGroups, Parity, AntiKnight, AntiKing, Clues>;

inline constexpr int smallestSide = 4;

/// The squarest, and no higher than wide. None for a prime.
std::optional<BoxShape> usualBoxOf(int side);
std::vector<CellSet> boxesOf(BoxShape shape);

/// A grid's rules as a setter states them, and as files keep them.
struct Design {
    /// With the usual boxes, or with none if the side is prime.
    static Design plain(int side);

    int side = classicSide;
    /// Boxes or a jigsaw's regions. None for a grid with only rows and columns.
    std::vector<CellSet> regions{};
    /// Each kind at most once.
    std::vector<Rule> rules{};

    template <typename Kind>
    const Kind* find() const
    {
        for (const Rule& rule : rules) {
            if (const auto* found = std::get_if<Kind>(&rule)) {
                return found;
            }
        }
        return nullptr;
    }
    bool operator==(const Design&) const = default;
};

/// Why no grid has this design.
struct DesignFlaw {
    enum class Kind : std::uint8_t {
        Side,    ///< it is not from 4 to 16
        Regions, ///< they do not divide the grid into parts with a cell for each digit
        Misfit,  ///< `rule` does not fit the grid, or is stated twice
    };

    Kind kind{};
    std::optional<Rule> rule{};
};
std::optional<DesignFlaw> flawIn(const Design& design);

/// The one form of all designs that say the same: in order, and without what says nothing.
Design tidied(Design design);

/// The design has no flaw.
Geometry geometryOf(const Design& design);

} // namespace tokisuji

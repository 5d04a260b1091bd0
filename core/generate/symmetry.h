#pragma once

#include "core/cells/sets.h"

#include <vector>

namespace tokisuji {

enum class Symmetry : std::uint8_t {
    Rotate180,
    Rotate90,
    Mirror,   ///< left to right
    Diagonal, ///< about the line from the top left to the bottom right
    None,
};
inline constexpr std::array allSymmetries{Symmetry::Rotate180, Symmetry::Rotate90, Symmetry::Mirror,
                                          Symmetry::Diagonal, Symmetry::None};

/// The groups of cells that must be given or blank together.
const std::vector<CellSet>& orbitsOf(Symmetry symmetry, int side);

bool hasSymmetry(const CellSet& pattern, Symmetry symmetry, int side);

} // namespace tokisuji

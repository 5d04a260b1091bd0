#pragma once

#include "core/step/pattern.h"

#include <vector>

namespace tokisuji {

/// Whether all four corners are empty, or the player has filled some of them.
enum class RectangleKind : std::uint8_t { Empty, Avoidable };

/// A rectangle whose corners could be left with only its two digits. At least one corner is there
/// already, by holding a digit or only those two candidates.
struct RectangleSite {
    Rectangle rectangle;
    /// The corners that have other candidates, and those candidates' digits.
    CellSet roof;
    DigitSet roofDigits;
};

/// By top left corner, then by bottom right corner, then by digits.
std::vector<RectangleSite> rectangleSites(const Position& position, RectangleKind kind);

} // namespace tokisuji

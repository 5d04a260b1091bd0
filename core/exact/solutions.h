#pragma once

#include "core/model/position.h"

#include <vector>

namespace tokisuji {

enum class Verdict : std::uint8_t { None, One, Several };

/// Up to two solutions, which is enough to tell none, one and several apart.
struct Solutions {
    std::vector<Grid> found;

    Verdict verdict() const { return static_cast<Verdict>(found.size()); }
    /// The cells where two solutions disagree; none unless there are several.
    CellSet differences() const;
};

} // namespace tokisuji

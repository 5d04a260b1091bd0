#pragma once

#include "core/hints/proved.h"

namespace tokisuji {

/// `way` leads from `start` to a digit, and has no idle step. Looks for a way to any digit that
/// has fewer steps, or fewer hard ones, and needs no harder technique. The effort is bounded, so
/// that a hint still comes at once.
Steps shortened(Steps way, const Position& start, const Search& search);

/// Drops the steps that the first digit placed does not depend on.
Steps neededForDigit(const Steps& steps, const Position& start, const Search& search);

} // namespace tokisuji

#pragma once

#include "core/exact/solver.h"

#include <QString>

namespace tokisuji {

/// Why the givens are no proper puzzle, naming the cells. Empty if they are one.
QString whyImproper(const Grid& givens, const Solutions& solutions);

/// For a position where none of the techniques applies.
QString stuckNotice();

} // namespace tokisuji

#pragma once

#include "core/library/database.h"
#include "core/step/technique.h"

#include <chrono>
#include <optional>

namespace tokisuji {

/// Of the solved games of one level. The times are zero if there is none.
struct Statistics {
    int solved = 0;
    std::chrono::milliseconds best{};
    std::chrono::milliseconds median{};
    qint64 hints = 0;
};

/// No level means beyond the ladder.
Statistics statisticsOf(const Database& database, std::optional<Level> level);

} // namespace tokisuji

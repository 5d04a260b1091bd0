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

/// No level means the games above hard that were left before their level was known.
Statistics statisticsOf(const Database& database, std::optional<Level> level);

} // namespace tokisuji

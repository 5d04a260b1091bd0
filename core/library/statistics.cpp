#include "core/library/statistics.h"

#include "core/formats/qt_notation.h"

#include <vector>

namespace tokisuji {

Statistics statisticsOf(const Database& database, std::optional<Level> level)
{
    Statistics statistics;
    std::vector<std::chrono::milliseconds> times;
    for (QSqlQuery row =
             database.run("SELECT solved_ms, hints FROM games WHERE level IS ? AND solved_ms IS "
                          "NOT NULL ORDER BY solved_ms",
                          {level ? QVariant(fromAscii(idOf(*level))) : QVariant()});
         row.next();) {
        times.emplace_back(row.value(0).toLongLong());
        statistics.hints += row.value(1).toInt();
    }
    if (!times.empty()) {
        statistics.solved = static_cast<int>(times.size());
        statistics.best = times.front();
        statistics.median = (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
    }
    return statistics;
}

} // namespace tokisuji

#pragma once

#include "core/library/collection_store.h"
#include "core/library/game_store.h"
#include "core/library/progress_store.h"
#include "core/library/statistics.h"

#include <memory>

namespace tokisuji {

/// The player's games and collections, in library.sqlite. If that file cannot be used, the library
/// lives in memory so that play can go on.
class Library {
public:
    explicit Library(const QString& folder);

    bool isOnDisk() const { return !folder_.isEmpty(); }
    /// What the player should be told about the opening; empty if all went well.
    const QString& openingNotice() const { return notice_; }

    GameStore games() const { return {*database_, folder_}; }
    CollectionStore collections() const { return CollectionStore(*database_); }
    ProgressStore progress() const { return ProgressStore(*database_); }
    Statistics statistics(std::optional<Level> level) const
    {
        return statisticsOf(*database_, level);
    }

private:
    void openOnDisk(const QString& folder);

    QString folder_;
    QString notice_;
    std::unique_ptr<Database> database_;
};

} // namespace tokisuji

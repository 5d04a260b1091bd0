#pragma once

#include "core/library/database.h"
#include "core/step/technique.h"

#include <map>
#include <vector>

namespace tokisuji {

/// How the player is getting on with one technique.
struct Mastery {
    /// Hints whose hardest step it was.
    int hints = 0;
    /// Practice positions tried, and those answered rightly at the first attempt.
    int tried = 0;
    int right = 0;

    bool operator==(const Mastery&) const = default;
};

using ProgressTable = std::map<Technique, Mastery>;

class ProgressStore {
public:
    explicit ProgressStore(const Database& database) : database_(database) {}

    void add(Technique technique, const Mastery& more) const;
    ProgressTable all() const;

private:
    const Database& database_;
};

/// What to practise next: the techniques with the most hints that practice has not made up for.
std::vector<Technique> suggestionsFrom(const ProgressTable& progress);

} // namespace tokisuji

#pragma once

#include "ui/print/contents.h"

#include <variant>

namespace tokisuji {

struct PlannedSection {
    int size() const;

    /// For the list of sections and for messages. Only new puzzles get a heading on the page.
    QString name;
    std::variant<std::vector<PuzzleState>, Workshop::Task> source;
};

/// The puzzles of a booklet, and what could not be had.
struct Gathered {
    Booklet booklet;
    QStringList shortfalls;
};

/// What a booklet is to hold. The same plan always gives the same puzzles.
struct Plan {
    /// None if it is cancelled.
    std::optional<Gathered> gather(const ProgressReport& progress) const;

    std::vector<PlannedSection> sections;
    Seed seed = 0;
    bool rising = true;
};

} // namespace tokisuji

#pragma once

#include "ui/print/contents.h"

#include <variant>

namespace tokisuji {

struct PlannedSection {
    static constexpr int mostPuzzles = 10'000;

    static PlannedSection ofNew(const Workshop::Task& task);
    /// The task's order must require a technique.
    static PlannedSection worksheet(const Workshop::Task& task);

    int size() const;
    bool isNew() const { return std::holds_alternative<Workshop::Task>(source); }

    /// For the list of sections and for messages. Only new puzzles get a heading on the page.
    QString name;
    std::variant<std::vector<PuzzleState>, Workshop::Task> source;
    bool isWorksheet = false;
};

/// The puzzles of a booklet, and what could not be had.
struct Gathered {
    Booklet booklet;
    QStringList shortfalls;
    /// Of the new puzzles.
    std::vector<Fingerprint> made;
};

/// What a recipe remembers of its issues.
struct BackIssues {
    /// The oldest are forgotten.
    static constexpr int mostRemembered = 100'000;

    struct Unanswered {
        PuzzleState state;
        std::optional<Technique> exercise;
    };

    void add(const Gathered& issue);

    int count = 0;
    /// Of the last puzzle in the last issue.
    int lastNumber = 0;
    std::vector<Fingerprint> printed{};
    /// All puzzles of the last issue, if it left its answers to the next.
    std::vector<Unanswered> unanswered{};
};

/// What a booklet is to hold. The same plan always gives the same puzzles.
struct Plan {
    static constexpr int highestFirstNumber = 1'000'000'000;

    /// None if it is cancelled.
    std::optional<Gathered> gather(const ProgressReport& progress) const;
    /// Makes it the next issue after those.
    void follow(const BackIssues& issues, bool numbersGoOn);

    std::vector<PlannedSection> sections;
    Seed seed = 0;
    bool rising = true;
    int firstNumber = 1;
    std::optional<BackIssues> after{};
};

} // namespace tokisuji

#pragma once

#include "app/cli/batch.h"
#include "core/explain/explanation.h"
#include "core/hints/hint_service.h"

namespace tokisuji {

enum class StepOrder : std::uint8_t {
    Sequence,     ///< each step starts where the one before it ended
    Alternatives, ///< each starts from the input position
};

/// What a command looks for in each position.
struct Inquiry {
    StepOrder order{};
    TechniqueSet techniques;
    TimeLimit timeLimit;
    Screen screen{};
    /// As the walkthrough does, it names them and goes on with them put right.
    bool goesPastMistakes = false;
};

/// What a command found in one position.
struct Report {
    Path path;
    /// Set if the steps are history: they start from this position, and not from the input.
    std::optional<Position> earlier{};
    /// Words before and after the steps.
    QString claim{};
    QString closing{};
    QJsonObject moreFields{};
    Manner manner = Manner::Teaching;
};

using StepSearch = std::function<Report(const PuzzleState&, const Search&)>;

QCommandLineOption notationOption();
QCommandLineOption withoutOption();
/// The usual techniques, less those of --without.
TechniqueSet techniquesFrom(const Arguments& arguments);

/// Prints for each puzzle the steps that `search` finds, or the mistakes that come before any.
void reportSteps(const Arguments& arguments, Console& console, const Inquiry& inquiry,
                 const StepSearch& search);

} // namespace tokisuji

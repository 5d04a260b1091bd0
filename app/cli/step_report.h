#pragma once

#include "app/cli/batch.h"
#include "core/hints/hint_service.h"

namespace tokisuji {

enum class StepOrder : std::uint8_t {
    Sequence,     ///< each step starts where the one before it ended
    Alternatives, ///< each starts from the input position
};

using StepSearch = Path (*)(const Position&, const Search&);

QCommandLineOption notationOption();
QCommandLineOption withoutOption();
/// The usual techniques, less those of --without.
TechniqueSet techniquesFrom(const Arguments& arguments);

/// Prints for each puzzle the steps that `search` finds, or the mistakes that come before any.
void reportSteps(const Arguments& arguments, Console& console, StepOrder order,
                 const TechniqueSet& techniques, StepSearch search);

} // namespace tokisuji

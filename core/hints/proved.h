#pragma once

#include "core/techniques/catalogue.h"

/// The catalogue's searches, less any step that fails the proof checker.
namespace tokisuji {

using Steps = std::vector<Step>;

/// None if the search is stopped.
Steps provedStepsOf(Technique technique, Survey& survey, const std::stop_token& stop);
Steps provedStepsOf(Technique technique, const Position& position);
std::optional<Step> easiestProvedStep(const Position& position, const Search& search);

inline bool isSingle(Technique technique)
{
    return infoOf(technique).isSingle();
}

/// There must be a step.
Technique hardestOf(const Steps& steps);

/// Goes on from `way` with the easiest step, until a digit is placed or there is no step.
Steps continuedToDigit(Steps way, const Position& start, const Search& search);

/// The same search, with only the techniques for which `keep` holds.
Search narrowed(Search search, const std::function<bool(Technique)>& keep);

Position after(const Steps& steps, Position position);

} // namespace tokisuji

#pragma once

#include "core/techniques/catalogue.h"

#include <vector>

/// The only way that steps reach a person. Every step returned here has passed the proof checker;
/// one that fails it is withheld. The position must be free of mistakes.
namespace tokisuji {

/// Steps that follow one another.
struct Path {
    std::vector<Step> steps;
    /// The techniques ran out before the goal was reached.
    bool stuck = false;
};

/// The easiest step, again and again, to the end of the puzzle.
Path solutionPath(Position position, const Search& search = {});

/// The steps that the next digit depends on, ending with its placement: without any one of them
/// the rest no longer follows. If no digit can be reached, the removals that can still be made.
Path pathToNextDigit(const Position& position, const Search& search = {});

/// The first step of pathToNextDigit(). Where the way leads through forcing nets, the easiest step
/// instead, since finding the whole way would keep a player waiting.
std::optional<Step> nextHint(const Position& position, const Search& search = {});

/// Every step that applies now, each on its own, in ladder order.
std::vector<Step> availableSteps(const Position& position, const Search& search = {});

} // namespace tokisuji

#pragma once

#include "core/hints/proved.h"
#include "core/step/path.h"

/// The only way that steps reach a person. Every step returned here has passed the proof checker;
/// one that fails it is withheld. The position must be free of mistakes.
namespace tokisuji {

/// The easiest step, again and again, to the end of the puzzle.
Path solutionPath(Position position, const Search& search = {});

/// The steps that the next digit depends on, ending with its placement: without any one of them
/// the rest no longer follows. The digit is one that needs the easiest techniques, and then the
/// fewest steps that a bounded search finds. If no digit can be reached, the removals that can
/// still be made.
Path pathToNextDigit(const Position& position, const Search& search = {});

/// pathToNextDigit(), unless finding all of the way would keep a player waiting: then it is the
/// easiest step alone, and counts as stuck. Such a way leads through nested nets, or off the
/// classic grid through more than two steps above hard, or on from a forcing step to another.
Path promptHint(const Position& position, const Search& search = {});

/// The first step of that.
std::optional<Step> nextHint(const Position& position, const Search& search = {});

/// Every step that applies now, each on its own, in ladder order.
std::vector<Step> availableSteps(const Position& position, const Search& search = {});

} // namespace tokisuji

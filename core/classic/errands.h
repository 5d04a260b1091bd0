#pragma once

#include "core/classic/bridge.h"
#include "core/step/path.h"
#include "core/techniques/catalogue.h"

/// Searches that are sent to the classic engine.
namespace tokisuji {

using tokisuji_bridge::Errand;

/// Never in the classic engine itself, nor for basic steps, which are found sooner than sent.
inline bool isWorthSending(const Rules& rules, const Search& search)
{
    return !isClassicOnly && rules.isClassic() && !search.techniques.empty() &&
           !isBasic(*search.techniques.rbegin());
}

/// `subject` is for arguments.
Path sendForSteps(Errand errand, const Position& position, const Search& search,
                  Candidate subject = {});
Grade sendToWorkThrough(Position& position, const Search& search);
Grading sendToGrade(const PuzzleState& puzzle, const Search& search);

} // namespace tokisuji

#pragma once

#include "core/hints/proved.h"

/// The shortest steps found that settle one candidate; none if the techniques do not reach it.
namespace tokisuji {

/// The candidate must be false. The last step removes it, or places a digit that it conflicts with.
Steps argumentAgainst(Candidate candidate, const Position& position, const Search& search);

/// The candidate must be true. The last step places it.
Steps argumentFor(Candidate candidate, const Position& position, const Search& search);

} // namespace tokisuji

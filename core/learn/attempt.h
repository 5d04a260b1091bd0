#pragma once

#include "core/step/frame.h"
#include "core/step/step.h"

namespace tokisuji {

/// What the player picks in practice.
struct Attempt {
    CellSet cells{};
    /// The candidates to remove; or, where asksForDigit(), the one to place.
    CandidateSet candidates{};
    /// In place of the cells, where asksForLinks(). The links are strong and weak in turn.
    std::vector<Node> chain{};

    bool operator==(const Attempt&) const = default;
};

struct Marking {
    enum class Result : std::uint8_t { Right, Unfinished, Wrong };

    Result result{};
    std::vector<Message> messages;
};

/// The technique places a digit, so its answer is one candidate and no cells.
bool asksForDigit(Technique technique);

/// Its pattern is a chain of candidates, or of groups of them.
bool asksForLinks(Technique technique);

/// What a player who has seen the step would pick.
Attempt attemptAt(const Step& step, const Position& position);

} // namespace tokisuji

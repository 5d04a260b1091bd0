#pragma once

#include "core/exact/clue_filter.h"
#include "core/exact/solutions.h"

#include <functional>
#include <limits>
#include <stop_token>

namespace tokisuji {

/// The exact search for any rules. It follows singles and clues, and branches on the cell that has
/// the fewest candidates for the number of dead ends that it has been part of, or on a digit with
/// two places.
class AnyGrid {
public:
    explicit AnyGrid(const Grid& givens);
    explicit AnyGrid(const Position& position);

    /// If it is stopped, there may be more than it has found.
    Solutions solve(const std::stop_token& stop = {});
    bool isSolvableWithout(Candidate banned);
    bool yieldsToSingles();
    /// False too if showing it takes more than `patience` dead ends.
    bool hasOneSolution(int patience);
    /// Some solution, trying first the digits that `choose` picks. It gives up after `patience`
    /// dead ends.
    std::optional<Grid> fill(const std::function<Digit(DigitSet)>& choose, int patience);

private:
    struct Lists;
    using Candidates = CellDigits;

    bool settle(Candidates& cells);
    bool clearPeers(Candidates& cells);
    bool findHiddenSingles(Candidates& cells);
    bool applyClues(Candidates& cells);
    std::optional<int> bestBranch(const Candidates& cells) const;
    std::pair<int, Digit> guessFor(int number, const Candidates& cells) const;
    void search(Candidates& cells);
    void start();

    Rules rules_;
    const Lists& lists_;
    /// Null for a grid with none.
    const ClueFilter* clues_;
    Candidates start_{};
    /// The candidates that the clues were last applied to.
    Candidates seenByClues_{};
    /// Cells that are down to one digit, which their peers still have.
    std::array<std::uint8_t, Cell::capacity> pending_{};
    int pendingCount_ = 0;
    std::array<int, Cell::capacity> deadEnds_{};
    std::function<Digit(DigitSet)> choose_;
    std::int64_t patience_ = std::numeric_limits<std::int64_t>::max();
    std::stop_token stop_;
    std::size_t wanted_ = 2;
    Solutions solutions_;
};

} // namespace tokisuji

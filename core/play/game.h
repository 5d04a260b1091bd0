#pragma once

#include "core/hints/mistakes.h"
#include "core/play/move.h"
#include "core/step/technique.h"

#include <optional>
#include <set>
#include <vector>

namespace tokisuji {

/// A puzzle with exactly one solution, and the history of its play.
class Game {
public:
    /// None unless the givens have exactly one solution.
    static std::optional<Game> startingFrom(const PuzzleState& start);

    const PuzzleState& start() const { return start_; }
    const Sheet& sheet() const { return sheet_; }
    const Grid& solution() const { return solution_; }
    /// None if the puzzle is beyond the ladder.
    std::optional<Level> level() const { return level_; }
    Mistakes mistakes() const { return findMistakes(sheet_.state(), solution_); }

    /// Every move, including those that have been undone and can be redone.
    const std::vector<Move>& moves() const { return moves_; }
    /// How many of the moves are in effect.
    int cursor() const { return cursor_; }
    bool canUndo() const { return cursor_ > 0; }
    bool canRedo() const { return cursor_ < std::ssize(moves_); }

    /// False, and nothing is recorded, if the move changes nothing.
    bool play(const Move& move);
    /// Undoes or redoes until `cursor` moves are in effect, or as near to that as there are.
    void seek(int cursor);
    /// The latest point of the history, up to now, at which the board held no mistake.
    std::optional<int> lastSoundPoint() const;

    /// Points of the history. One that lies among undone moves goes when a new move replaces them.
    const std::set<int>& bookmarks() const { return bookmarks_; }
    void toggleBookmark();

private:
    Game(const PuzzleState& start, const Grid& solution);

    PuzzleState start_;
    Grid solution_;
    std::optional<Level> level_;
    std::vector<Move> moves_;
    int cursor_ = 0;
    std::set<int> bookmarks_;
    Sheet sheet_;
};

} // namespace tokisuji

#pragma once

#include "core/hints/mistakes.h"
#include "core/play/move.h"
#include "core/step/technique.h"

#include <optional>
#include <set>
#include <vector>

namespace tokisuji {

struct History {
    /// Every move, including those that have been undone and can be redone.
    std::vector<Move> moves;
    /// How many of the moves are in effect.
    int cursor = 0;
    /// Earlier values of the cursor. One among undone moves goes when a new move replaces them.
    std::set<int> bookmarks;

    bool operator==(const History&) const = default;
};

/// A puzzle with exactly one solution, and the history of its play.
class Game {
public:
    /// None unless the givens have exactly one solution.
    static std::optional<Game> startingFrom(const PuzzleState& start, History history = {});
    /// For a puzzle that is known to be proper, such as a generated one. Throws if it is not.
    static Game of(const Grid& givens);

    const PuzzleState& start() const { return start_; }
    const Sheet& sheet() const { return sheet_; }
    const Grid& solution() const { return solution_; }
    /// None above hard until it is set: telling the higher levels apart takes a search.
    std::optional<Level> level() const { return level_; }
    void setLevel(Level level) { level_ = level; }
    Mistakes mistakes() const { return findMistakes(sheet_.state(), solution_); }

    const History& history() const { return history_; }
    bool canUndo() const { return history_.cursor > 0; }
    bool canRedo() const { return history_.cursor < std::ssize(history_.moves); }

    /// False, and nothing is recorded, if the move changes nothing.
    bool play(const Move& move);
    /// Undoes or redoes until `cursor` moves are in effect, or as near to that as there are.
    void seek(int cursor);
    /// The latest point of the history, up to now, at which the board held no mistake.
    std::optional<int> lastSoundPoint() const;

    void toggleBookmark();

private:
    Game(const PuzzleState& start, const Grid& solution);

    PuzzleState start_;
    Grid solution_;
    std::optional<Level> level_;
    History history_;
    Sheet sheet_;
};

} // namespace tokisuji

#include "core/play/game.h"

#include "core/exact/solver.h"
#include "core/hints/grade.h"

#include <algorithm>

namespace tokisuji {

std::optional<Game> Game::startingFrom(const PuzzleState& start)
{
    const Solutions solutions = solve(start.givens);
    if (solutions.verdict() != Verdict::One) {
        return std::nullopt;
    }
    return Game(start, solutions.found.front());
}

Game::Game(const PuzzleState& start, const Grid& solution)
    : start_(start), solution_(solution), level_(levelOf(start.givens)), sheet_(start)
{
}

bool Game::play(const Move& move)
{
    const Sheet next = applied(sheet_, move);
    if (next == sheet_) {
        return false;
    }
    moves_.erase(moves_.begin() + cursor_, moves_.end());
    bookmarks_.erase(bookmarks_.upper_bound(cursor_), bookmarks_.end());
    moves_.push_back(move);
    ++cursor_;
    sheet_ = next;
    return true;
}

void Game::seek(int cursor)
{
    cursor = std::clamp(cursor, 0, static_cast<int>(moves_.size()));
    if (cursor < cursor_) {
        sheet_ = Sheet(start_);
        cursor_ = 0;
    }
    for (; cursor_ < cursor; ++cursor_) {
        sheet_ = applied(sheet_, moves_[cursor_]);
    }
}

std::optional<int> Game::lastSoundPoint() const
{
    std::optional<int> sound;
    Sheet sheet(start_);
    for (int point = 0; point <= cursor_; ++point) {
        if (point > 0) {
            sheet = applied(sheet, moves_[point - 1]);
        }
        if (findMistakes(sheet.state(), solution_).empty()) {
            sound = point;
        }
    }
    return sound;
}

void Game::toggleBookmark()
{
    if (bookmarks_.erase(cursor_) == 0) {
        bookmarks_.insert(cursor_);
    }
}

} // namespace tokisuji

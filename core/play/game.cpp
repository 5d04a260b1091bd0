#include "core/play/game.h"

#include "core/exact/solver.h"
#include "core/hints/grade.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace tokisuji {

std::optional<Game> Game::startingFrom(const PuzzleState& start, History history)
{
    const Solutions solutions = solve(start.givens);
    if (solutions.verdict() != Verdict::One) {
        return std::nullopt;
    }
    Game game(start, solutions.found.front());
    const int cursor = std::exchange(history.cursor, 0);
    game.history_ = std::move(history);
    game.seek(cursor);
    return game;
}

Game Game::of(const Grid& givens)
{
    std::optional<Game> game = startingFrom(PuzzleState(givens));
    if (!game) {
        throw std::invalid_argument("the puzzle does not have exactly one solution");
    }
    return std::move(*game);
}

Game::Game(const PuzzleState& start, const Grid& solution)
    : start_(start), solution_(solution), sheet_(start)
{
    if (const std::optional<Grade> grade = gradeOf(start.givens, {techniquesUpTo(Level::Hard)})) {
        level_ = grade->level();
    }
}

bool Game::play(const Move& move)
{
    const Sheet next = applied(sheet_, move);
    if (next == sheet_) {
        return false;
    }
    history_.moves.erase(history_.moves.begin() + history_.cursor, history_.moves.end());
    history_.bookmarks.erase(history_.bookmarks.upper_bound(history_.cursor),
                             history_.bookmarks.end());
    history_.moves.push_back(move);
    ++history_.cursor;
    sheet_ = next;
    return true;
}

void Game::seek(int cursor)
{
    cursor = std::clamp(cursor, 0, static_cast<int>(history_.moves.size()));
    if (cursor < history_.cursor) {
        sheet_ = Sheet(start_);
        history_.cursor = 0;
    }
    for (; history_.cursor < cursor; ++history_.cursor) {
        sheet_ = applied(sheet_, history_.moves[history_.cursor]);
    }
}

std::optional<int> Game::lastSoundPoint() const
{
    std::optional<int> sound;
    Sheet sheet(start_);
    for (int point = 0; point <= history_.cursor; ++point) {
        if (point > 0) {
            sheet = applied(sheet, history_.moves[point - 1]);
        }
        if (findMistakes(sheet.state(), solution_).empty()) {
            sound = point;
        }
    }
    return sound;
}

void Game::toggleBookmark()
{
    if (history_.bookmarks.erase(history_.cursor) == 0) {
        history_.bookmarks.insert(history_.cursor);
    }
}

} // namespace tokisuji

#pragma once

#include "ui/session/autosave.h"
#include "ui/session/first_game.h"
#include "ui/session/game_clock.h"
#include "ui/session/grader.h"
#include "ui/session/preferences.h"

namespace tokisuji {

/// The game in hand. Every change is saved to the library before it is announced.
class GameSession : public QObject {
    Q_OBJECT

public:
    /// Resumes the last game that no other copy has open, or starts a new one.
    GameSession(Library& library, const Settings& settings);
    ~GameSession() override;
    Q_DISABLE_COPY_MOVE(GameSession)

    const Game& game() const { return open_.saved.game; }
    const Origin& origin() const { return open_.origin; }
    std::optional<GameId> id() const { return open_.slot.id; }
    SavedGame saved() const;
    std::chrono::milliseconds elapsed() const { return clock_.elapsed(); }
    int hintsUsed() const { return open_.saved.hints; }
    const Journal& journal() const { return open_.saved.journal; }
    bool isSolved() const { return game().sheet().isSolved(); }
    std::optional<std::chrono::milliseconds> solvedIn() const { return open_.solvedIn; }
    bool isPaused() const { return paused_; }
    /// This is the library's first game and nothing has been done yet, so the clock waits.
    bool isWelcoming() const { return welcoming_; }
    void endWelcome();

    /// The game that is put aside stays in the library.
    void start(SavedGame saved, const Origin& origin);
    /// Throws LibraryError, and then the game in hand stays.
    void resume(GameId id);
    /// Goes on with the backup's last game, and returns the file that keeps the library as it was.
    /// Throws LibraryError, and then nothing has changed.
    QString restoreLibrary(const QString& backup);

    void play(const Move& move);
    void seek(int cursor);
    void toggleBookmark();
    /// To the bookmark at the end of one of the history's branches.
    void goToBranch(int index);
    /// False if it is not counted: the game is over, or it was given before.
    bool countHelp(const Help& help);
    void setPaused(bool paused);
    /// For time that is not the game's, such as that of a lesson.
    void whilePaused(const std::function<void()>& work);
    void save();

    /// Why games are not being saved; empty while they are.
    QString storageProblem() const { return autosave_.problem(); }
    /// Whether leaving the game now would lose moves.
    bool hasUnsavedMoves() const { return autosave_.hasUnsavedMoves(open_); }
    /// Why the last game could not be resumed at the start or after a restore; normally empty.
    const QString& resumeProblem() const { return resumeProblem_; }

signals:
    /// The board changed, through a move, an undo or another game.
    void boardChanged();
    /// Whatever speaks of this grid must go now: the next may have other cells.
    void leavingGame();
    void gameReplaced();
    void solved();
    /// The level, the pause, the bookmarks or the storage problem changed.
    void statusChanged();
    /// The search for the board's mistakes has ended. See Game::isSettled().
    void settled();
    void ticked();

private:
    GameSession(Library& library, const Settings& settings, FirstGame first);

    void replace(OpenGame next);
    void takeUp(OpenGame next, std::optional<GameId> discarded = {});
    void beginPlay();
    void note(const std::variant<Move, Seek, Help>& what);
    void settle();
    void updateClock();

    Library& library_;
    const Settings& settings_;
    QString resumeProblem_;
    bool welcoming_ = false;
    OpenGame open_;
    bool paused_ = false;
    GameClock clock_;
    Autosave autosave_{library_};
    Grader grader_;
};

} // namespace tokisuji

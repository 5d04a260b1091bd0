#include "ui/session/game_session.h"

namespace tokisuji {

GameSession::GameSession(Library& library, const Settings& settings)
    : GameSession(library, settings, firstGameIn(library, settings.get().level))
{
}

GameSession::GameSession(Library& library, const Settings& settings, FirstGame first)
    : library_(library), settings_(settings), resumeProblem_(first.problem),
      welcoming_(first.isFirstEver), open_(std::move(first.game))
{
    connect(&clock_, &GameClock::ticked, this, [this] {
        if (Autosave::isDue(open_, elapsed())) {
            save();
        }
        emit ticked();
    });
    clock_.stopAt(open_.saved.elapsed);
    beginPlay();
}

GameSession::~GameSession()
{
    blockSignals(true);
    save();
}

SavedGame GameSession::saved() const
{
    return {game(), elapsed(), hintsUsed(), journal()};
}

void GameSession::start(SavedGame saved, const Origin& origin)
{
    replace({std::move(saved), origin});
}

void GameSession::resume(GameId id)
{
    if (id != open_.slot.id) {
        replace(library_.games().open(id));
    }
}

QString GameSession::restoreLibrary(const QString& backup)
{
    save();
    QString kept = library_.restore(backup, open_);
    open_.slot = {};
    FirstGame first = firstGameIn(library_, settings_.get().level);
    resumeProblem_ = first.problem;
    takeUp(std::move(first.game));
    return kept;
}

void GameSession::replace(OpenGame next)
{
    save();
    takeUp(std::move(next), autosave_.clutterIn(open_));
}

void GameSession::takeUp(OpenGame next, std::optional<GameId> discarded)
{
    emit leavingGame();
    open_ = std::move(next);
    clock_.stopAt(open_.saved.elapsed);
    paused_ = false;
    welcoming_ = false;
    if (discarded) {
        autosave_.discard(*discarded);
    }
    beginPlay();
    emit gameReplaced();
    emit boardChanged();
    emit statusChanged();
}

void GameSession::beginPlay()
{
    open_.saved.journal = journalLeadingTo(game().history(), journal());
    if (settings_.get().automaticMarks && game().history().moves.empty() &&
        open_.saved.game.play(FillMarks{})) {
        note(FillMarks{});
    }
    save();
    settle();
    grader_.findLevel(game(), [this](Level level) {
        open_.saved.game.setLevel(level);
        save();
        emit statusChanged();
    });
}

void GameSession::note(const std::variant<Move, Seek, Help>& what)
{
    open_.saved.journal.push_back({what, elapsed()});
}

void GameSession::settle()
{
    grader_.findMistakes(game(), [this](const Game& copy) {
        open_.saved.game.settleAs(copy);
        emit settled();
        emit statusChanged();
    });
}

void GameSession::play(const Move& move)
{
    if (paused_ || !open_.saved.game.play(move)) {
        return;
    }
    endWelcome();
    note(move);
    settle();
    const bool finished = isSolved() && clock_.isRunning();
    updateClock();
    if (finished && !open_.solvedIn) {
        open_.solvedIn = elapsed();
    }
    save();
    emit boardChanged();
    if (finished) {
        emit solved();
    }
}

void GameSession::seek(int cursor)
{
    if (!paused_) {
        const int before = game().history().cursor;
        open_.saved.game.seek(cursor);
        if (game().history().cursor != before) {
            note(Seek{game().history().cursor});
        }
        settle();
        save();
        emit boardChanged();
    }
}

void GameSession::toggleBookmark()
{
    open_.saved.game.toggleBookmark();
    save();
    emit statusChanged();
}

void GameSession::goToBranch(int index)
{
    Game& played = open_.saved.game;
    const std::vector<Move> moves = played.leaveFor(index);
    note(Seek{played.history().cursor});
    for (const Move& move : moves) {
        if (played.play(move)) {
            note(move);
        }
    }
    if (!played.history().bookmarks.contains(played.history().cursor)) {
        played.toggleBookmark();
    }
    settle();
    save();
    emit boardChanged();
}

bool GameSession::countHelp(const Help& help)
{
    if (open_.solvedIn || isSolved() || repeatsEarlierHelp(help, journal())) {
        return false;
    }
    endWelcome();
    ++open_.saved.hints;
    note(help);
    save();
    return true;
}

void GameSession::endWelcome()
{
    if (std::exchange(welcoming_, false)) {
        clock_.setRunning(!paused_);
        emit statusChanged();
    }
}

void GameSession::setPaused(bool paused)
{
    if (paused != paused_ && !isSolved()) {
        paused_ = paused;
        save();
        emit statusChanged();
    }
}

void GameSession::whilePaused(const std::function<void()>& work)
{
    const bool wasPaused = paused_;
    setPaused(true);
    work();
    setPaused(wasPaused);
}

void GameSession::updateClock()
{
    clock_.setRunning(!paused_ && !welcoming_ && !isSolved());
    open_.saved.elapsed = elapsed();
}

void GameSession::save()
{
    updateClock();
    const QString before = storageProblem();
    autosave_.save(open_);
    if (storageProblem() != before) {
        emit statusChanged();
    }
}

} // namespace tokisuji

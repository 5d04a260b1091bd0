#include "ui/session/presenter.h"

#include "core/play/skipping.h"
#include "ui/session/first_minute.h"
#include "ui/session/game_card.h"
#include "ui/session/link_check.h"
#include "ui/session/play_words.h"
#include "ui/session/solved_card.h"

namespace tokisuji {
namespace {

CellSet errorsToShow(const Game& game, ErrorDisplay display)
{
    if (display == ErrorDisplay::None) {
        return {};
    }
    const CellSet wrong =
        display == ErrorDisplay::Solution ? cellsOf(game.mistakes().wrongDigits) : CellSet{};
    return game.sheet().digits.clashes() | wrong;
}

/// Their marks are written out, and a link that has failed its check is picked out.
void addLinks(Scene& scene, const Editor& editor, const BrokenChain* broken)
{
    const ChainFault* fault = broken != nullptr ? &broken->fault() : nullptr;
    scene.figure = editor.pen().figure(editor.mode() == InputMode::Link && fault == nullptr);
    CandidateSet marks = scene.figure.boxed;
    for (const DrawnLink& link : editor.pen().links()) {
        marks |= link.from.candidates() | link.to.candidates();
    }
    if (fault != nullptr) {
        scene.figure.circled = fault->link.from.candidates() | fault->link.to.candidates();
        scene.figure.ringed = fault->others;
        scene.figure.mistakes =
            fault->kind == ChainFault::Kind::Idle ? CellSet{} : cellsOf(scene.figure.circled);
    }
    for (const Candidate mark : marks | scene.figure.ringed) {
        scene.sheet.notes[mark.cell()].marks.written.insert(mark.digit());
    }
}

} // namespace

Presenter::Presenter(const GameSession& session, const Library& library, const Editor& editor,
                     const Tutor& tutor, const Settings& settings)
    : session_(session), library_(library), editor_(editor), tutor_(tutor), settings_(settings)
{
    connect(&settings, &Settings::changed, this, &Presenter::changed);
    connect(&session, &GameSession::boardChanged, this, &Presenter::changed);
    connect(&session, &GameSession::statusChanged, this, &Presenter::changed);
    connect(&editor, &Editor::changed, this, &Presenter::changed);
    connect(&tutor, &Tutor::changed, this, &Presenter::changed);
}

Scene Presenter::scene() const
{
    if (session_.isPaused()) {
        return {Sheet(PuzzleState(Grid(session_.game().rules())))};
    }
    const Selection& selection = editor_.selection();
    const Activity* open = tutor_.showing();
    const std::optional<Scene> lesson =
        open != nullptr ? open->scene(session_.game().sheet(), selection.cursor) : std::nullopt;
    Scene scene = lesson ? *lesson : sceneOfPlay();
    // The player may finish the thought alone, and has to see where a digit would go.
    if (lesson && !tutor_.isWalkthrough()) {
        scene.cursor = selection.cursor;
        scene.selection = selection.cells.isSingle() ? CellSet{} : selection.cells;
    }
    scene.filter = editor_.filter();
    scene.centreMarks = settings_.get().centreMarks;
    if (settings_.get().highlightTwoCandidates) {
        // A hint writes out single marks in cells that have none.
        const Sheet& sheet =
            lesson && !tutor_.isWalkthrough() ? session_.game().sheet() : scene.sheet;
        scene.twoCandidates =
            sheet.emptyCells().where([&](Cell cell) { return sheet.marks(cell).size() == 2; });
    }
    return scene;
}

Scene Presenter::sceneOfPlay() const
{
    const Selection& selection = editor_.selection();
    const Sheet& real = session_.game().sheet();
    const Sheet& sheet = real.inPlay();
    Scene scene{sheet};
    if (session_.isSolved()) {
        return scene;
    }
    scene.selection = selection.cells;
    scene.cursor = selection.cursor;
    if (isGuided(session_)) {
        scene.figure = guideFigure(session_.game());
        return scene;
    }
    addLinks(scene, editor_, tutor_.showing<BrokenChain>());
    scene.errors = errorsToShow(session_.game(), settings_.get().errors);
    if (real.supposed) {
        const CellSet& cells = sheet.rules().cells();
        scene.supposed = cellsOf(sheet.digits.entriesIn(cells) - real.digits.entriesIn(cells));
        scene.figure.trial = sheet.digits.entriesIn(cells) & CandidateSet{*real.supposed};
        scene.errors = sheet.digits.clashes();
        if (const std::optional<Premise> end = deadEndIn(Position(sheet.state()))) {
            scene.figure.mistakes = end->isCell()
                                        ? CellSet{end->cell()}
                                        : sheet.rules().cellsOf(end->house()) & sheet.emptyCells();
        }
    }
    if (settings_.get().errors != ErrorDisplay::None) {
        scene.brokenClues = cluesBrokenBy(sheet.digits);
    }
    if (settings_.get().highlightPeers && !selection.cells.empty()) {
        scene.peers = session_.game().rules().commonPeersOf(selection.cells);
    }
    if (settings_.get().highlightDigit && editor_.filter().empty()) {
        scene.digit = editor_.digitOfInterest();
    }
    return scene;
}

Card Presenter::card() const
{
    if (session_.isPaused()) {
        Card paused = noteCard(Play::tr("Paused"), Play::tr("The clock has stopped."), theme());
        paused.primary = {Play::tr("Resume (P)"), Card::Action::Resume};
        return paused;
    }
    if (const Activity* open = tutor_.showing()) {
        Card closable = open->card(session_.game(), settings_);
        closable.hasClose = true;
        return closable;
    }
    return session_.isSolved() ? solvedCard(session_, library_, settings_)
                               : gameCard(session_, editor_, settings_);
}

SumsNote Presenter::sums() const
{
    // A hint needs the room.
    if (tutor_.isOpen() || !isPlaying()) {
        return {};
    }
    return sumsNoteOf(session_.game().sheet().inPlay(), editor_.selection().cells);
}

} // namespace tokisuji

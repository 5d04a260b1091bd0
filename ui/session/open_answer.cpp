#include "ui/session/open_answer.h"

#include "ui/session/play_words.h"
#include "ui/session/step_card.h"
#include "ui/session/thinking.h"

namespace tokisuji {
namespace {

CandidateSet mistakesIn(const Game& game)
{
    const Mistakes mistakes = game.mistakes();
    return mistakes.wrongDigits | mistakes.wrongRemovals;
}

/// The player's sheet, at another point of the same game.
Sheet sheetAt(Sheet sheet, const Position& position)
{
    sheet.digits = position.digits();
    for (const Cell cell : position.emptyCells()) {
        if (sheet.notes[cell].complete) {
            sheet.notes[cell].marks = {position.candidates(cell), {}};
        }
    }
    return sheet;
}

} // namespace

void OpenAnswer::seek(Tutor& tutor, const Question& question, About about)
{
    Thinking::about(tutor, [&tutor, question, about,
                            techniques = tutor.search().techniques](const std::stop_token& stop) {
        return [&tutor, about, why = question.ask({techniques, stop})] {
            tutor.show(std::make_shared<OpenAnswer>(why, about, tutor.game()));
        };
    });
}

OpenAnswer::OpenAnswer(Why why, About about, const Game& game)
    : why_(std::move(why)), aboutMistake_(about == About::Mistake), mistakes_(mistakesIn(game))
{
    if (!why_.steps.empty()) {
        tour_ = Tour(why_.start, why_.steps, {{why_.claim()}, why_.closing(), {}, why_.manner});
    }
}

CandidateSet OpenAnswer::digitsOnlyShown() const
{
    if (!aboutMistake_ || !tour_) {
        return {};
    }
    const Position& position = tour_->position();
    return position.digits().entriesIn(why_.start.emptyCells() - position.emptyCells()) |
           tour_->frame().figure.placed;
}

Card OpenAnswer::card(const Game& game, const Settings& settings) const
{
    const Theme& theme = settings.theme();
    Card card = tour_ ? stepCard(*tour_, settings) : Card();
    if (!tour_ || tour_->inOpening() || tour_->inClosing()) {
        card.title = aboutMistake_ ? Play::tr("Why it is wrong") : Play::tr("Why not?");
        card.subtitle.clear();
    }
    if (!digitsOnlyShown().empty()) {
        card.body += paragraph(Play::tr("The digits found on the way are only shown for the "
                                        "argument. They are not written in for you."),
                               theme.faint);
    }
    if (!tour_) {
        card.body = paragraphsOf(why_.claim().messages, why_.start.rules(), theme, theme.ink);
    } else if (!tour_->atEnd()) {
        return card;
    }
    if (aboutMistake_) {
        offerWayBack(card, game);
        card.primary = {Play::tr("Take it back (H)"), Card::Action::Advance};
    } else {
        card.links.push_back({Play::tr("Ask about another"), Card::Action::Ask});
        card.primary = {canBeApplied() ? applyLabel(why_.steps.back()) : Play::tr("Done"),
                        Card::Action::Advance};
    }
    return card;
}

std::optional<Scene> OpenAnswer::scene(const Sheet& sheet, Cell /*cursor*/) const
{
    const Position& position = tour_ ? tour_->position() : why_.start;
    Figure figure = tour_ ? tour_->frame().figure : why_.claim().figure;
    // They must not pass for the player's own.
    figure.trial |= within(digitsOnlyShown() - figure.placed, sheet.emptyCells());
    return sceneOf(sheetAt(sheet, position), position, figure);
}

std::optional<Cell> OpenAnswer::cellInQuestion() const
{
    return tour_ ? std::optional(why_.subject.cell()) : std::nullopt;
}

std::optional<Help> OpenAnswer::help(const Game& /*game*/) const
{
    return canBeApplied() ? std::optional(Help{Help::Kind::Answer, why_.subject.cell()})
                          : std::nullopt;
}

bool OpenAnswer::advance(Tutor& tutor)
{
    if (tour_ && !tour_->atEnd()) {
        tutor.steer(&Tour::forward);
    } else if (aboutMistake_) {
        tutor.session().play(correctionOf(tutor.game().mistakes()));
    } else if (canBeApplied()) {
        tutor.session().play(moveOf(why_.steps));
    } else {
        tutor.close();
    }
    return true;
}

Activity::Fate OpenAnswer::follow(const Game& game)
{
    if (!aboutMistake_ || mistakesIn(game) != mistakes_) {
        return Fate::Closes;
    }
    const Grid digits = stateWithoutMistakes(game).digits;
    const CellSet before = why_.start.digits().filledCells();
    const CandidateSet written = digits.entriesIn(digits.filledCells() - before);
    const bool isBeingCopied = before.isSubsetOf(digits.filledCells()) && !written.empty() &&
                               written.isSubsetOf(digitsOnlyShown());
    return isBeingCopied ? Fate::Stays : Fate::Closes;
}

} // namespace tokisuji

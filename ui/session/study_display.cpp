#include "ui/session/course.h"
#include "ui/session/play_words.h"
#include "ui/session/study.h"
#include "ui/text/names.h"

namespace tokisuji {

Scene Study::scene() const
{
    if (page_ == Page::Puzzle) {
        return {Sheet(PuzzleState(puzzle_))};
    }
    if (isPlacementOver()) {
        return {Sheet(PuzzleState(puzzlesFor(placement_.start()).front().givens))};
    }
    const Tour* open = tour();
    if (open == nullptr) {
        return drillScene(drill_, highlights_);
    }
    const Sheet sheet = sheetForTeaching(open->step().technique, open->position());
    if (page_ != Page::Text) {
        return sceneOf(sheet, open->position(), open->frame().figure);
    }
    // Beside the text stands the finished picture.
    return lesson_->kind == Lesson::Kind::Rules || lesson_->kind == Lesson::Kind::Grid
               ? Scene{sheet}
               : sceneOf(sheet, open->position(), open->explanation().frames.back().figure);
}

Card Study::card() const
{
    if (page_ == Page::Practice) {
        return round_ == Round::Placement ? placementCard() : practiceCard();
    }
    if (page_ == Page::Puzzle) {
        return puzzleCard();
    }
    Card card = tourCard(example_, settings_.theme(), settings_.get().showNotation);
    if (example_.inOpening()) {
        card.title = titleOf(*lesson_);
        card.subtitle.clear();
        card.links.clear();
    } else if (example_.atEnd() && isOnlyLessonLeft()) {
        card.primary.label = Play::tr("Next chapter (H)");
    } else if (example_.atEnd()) {
        card.primary.label =
            hasPage(Page::Practice) ? Play::tr("Practise (H)") : Play::tr("The puzzle (H)");
    }
    return card;
}

Card Study::practiceCard() const
{
    Card card = drillCard(drill_, settings_.theme(), settings_.get().showNotation);
    const Mastery totals = learner_.totals()[drill_.technique()];
    const bool justCounted = drill_.isRight() && !drill_.wasShown();
    const int number =
        isOnChapter() ? learner_.course().at(*chapter()).exercises + (justCounted ? 0 : 1) : 0;
    if (round_ == Round::Mixed) {
        card.kicker = answered_ == 0 ? Play::tr("Mixed round")
                                     : Play::tr("Mixed round: %1 of %2 right first time")
                                           .arg(rightFirstTime_)
                                           .arg(answered_);
    } else if (followsCourse_ && number > 0 && number <= chapter()->exerciseCount()) {
        card.kicker = Play::tr("Exercise %1 of %2").arg(number).arg(chapter()->exerciseCount());
    } else if (totals.tried > 0 && drill_.choices().empty()) {
        card.kicker = Play::tr("Right first time: %1 of %2").arg(totals.right).arg(totals.tried);
    }
    if (drill_.isRight() && drill_.reasoning()->atEnd()) {
        if (followsCourse_ && isReadyForPuzzle()) {
            card.primary.label = Play::tr("The puzzle (H)");
        } else if (followsCourse_ && drill_.wasShown()) {
            card.body += paragraph(Play::tr("You saw this answer, so try another like it."),
                                   settings_.theme().ink);
        }
    }
    return card;
}

Card Study::placementCard() const
{
    const Theme& theme = settings_.theme();
    if (isPlacementOver()) {
        const Chapter& start = placement_.start();
        Card card = noteCard(
            Play::tr("Your place in the course"),
            Play::tr("Start at %1.").arg(stressed(titleOf(*start.lesson), theme.accent)), theme);
        if (!start.isFirstMinute()) {
            card.body += paragraph(Play::tr("Any chapter before it that you have not done will be "
                                            "marked as skipped. You can still open it."),
                                   theme.ink);
        }
        card.primary = {Play::tr("Start there (H)"), Card::Action::Advance};
        return card;
    }
    Card card = drillCard(drill_, theme, settings_.get().showNotation);
    card.kicker = Play::tr("Placement: question %1 of at most %2")
                      .arg(placement_.questionsAnswered() + 1)
                      .arg(Placement::mostQuestions);
    if (!drill_.isRight()) {
        if (placement_.questionsAnswered() == 0) {
            card.body.prepend(paragraph(Play::tr("A few exercises find your place in the course. "
                                                 "If a technique is new to you, just say so."),
                                        theme.faint));
        }
        card.links.clear();
        card.other = {Play::tr("I don't know this one"), Card::Action::Pass};
    }
    return card;
}

Card Study::puzzleCard() const
{
    const Theme& theme = settings_.theme();
    const Chapter& own = *chapter();
    QString need = Play::tr("It needs this chapter's rule, and only scanning besides.");
    if (own.isFirstMinute()) {
        need = Play::tr("A small one, with a guide.");
    } else if (own.subject.size() == 1) {
        need = Play::tr("It needs %1, and otherwise only what came earlier in the course.")
                   .arg(stressed(nameOf(*own.subject.begin()), theme.accent));
    } else if (!own.subject.empty()) {
        need = Play::tr("It needs a tuple. Find it from whichever side you like.");
    }
    Card card = noteCard(Play::tr("A whole puzzle"), need, theme);
    card.kicker = titleOf(*lesson_);
    card.body += paragraph(
        Play::tr("It opens in the main window. The game that is there stays in your library."),
        theme.faint);
    if (learner_.course().at(own).solved) {
        card.body += paragraph(Play::tr("You have solved one of these."), theme.placement);
    }
    card.other = {Play::tr("Next chapter"), Card::Action::NextChapter};
    card.primary = {Play::tr("Play it (H)"), Card::Action::Advance};
    return card;
}

} // namespace tokisuji

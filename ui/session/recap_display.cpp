#include "ui/session/play_words.h"
#include "ui/session/recap.h"
#include "ui/text/names.h"
#include "ui/text/review_words.h"

#include <algorithm>

namespace tokisuji {
namespace {

CellSet cellsTouchedBy(const Deed& deed)
{
    const auto* move = std::get_if<Move>(&deed.what);
    if (move == nullptr) {
        return {};
    }
    return std::visit(
        [](const auto& each) {
            if constexpr (requires { each.cells; }) {
                return each.cells;
            } else if constexpr (requires { each.place; }) {
                return cellsOf(each.place | each.remove);
            } else {
                return CellSet{};
            }
        },
        *move);
}

Figure figureOfFinding(const Finding& finding)
{
    if (const auto* slip = std::get_if<Slip>(&finding.what)) {
        return {.mistakes = cellsOf(slip->candidates)};
    }
    if (const auto* early = std::get_if<EarlyDigit>(&finding.what)) {
        return {.pattern = {early->digit.cell()}};
    }
    if (!finding.sight.empty()) {
        return {.pattern = cellsOf(finding.sight.back().place)};
    }
    const auto* help = std::get_if<Help>(&finding.what);
    return {.pattern = help != nullptr && help->cell ? CellSet{*help->cell} : CellSet{}};
}

} // namespace

Sheet Recap::sheetAtPoint() const
{
    return Replay(saved_.game.start())
        .after(review_ ? historyAfter(review_->journal, point_) : History{})
        .inPlay();
}

Scene Recap::scene() const
{
    if (tour_ || why_) {
        const Position& position = tour_ ? tour_->position() : why_->start;
        Sheet sheet(PuzzleState(position.givens()));
        sheet.digits = position.digits();
        return sceneOf(sheet, position, tour_ ? tour_->frame().figure : why_->claim().figure);
    }
    Scene scene{sheetAtPoint()};
    if (const Finding* open = finding()) {
        scene.figure = figureOfFinding(*open);
    } else if (!page_ && point_ > 0) {
        scene.selection = cellsTouchedBy(review_->journal[point_ - 1]);
        scene.errors = scene.sheet.digits.clashes();
    }
    return scene;
}

Card Recap::card() const
{
    const Theme& theme = settings_.theme();
    if (searching_) {
        Card card = noteCard(Play::tr("Thinking…"), Play::tr("Going over your moves."), theme);
        card.busy = true;
        return card;
    }
    if (!page_) {
        return timelineCard();
    }
    if (const Finding* open = finding()) {
        return findingCard(*open);
    }
    if (page_ == lastPage()) {
        return lastCard();
    }
    Card card;
    card.title = Play::tr("Your game");
    for (const QString& line : summaryOf(*review_, saved_.hints)) {
        card.body += paragraph(line, theme.ink);
    }
    card.body +=
        paragraph(Play::tr("Next goes to each moment worth a look. Drag the timeline, or use "
                           "the arrow keys, to replay every move."),
                  theme.faint);
    card.primary = {Play::tr("Next (H)"), Card::Action::Advance};
    return card;
}

Card Recap::findingCard(const Finding& finding) const
{
    const Theme& theme = settings_.theme();
    const bool isSlip = std::holds_alternative<Slip>(finding.what);
    Card card = noteCard(headlineOf(finding), accountOf(finding, *review_), theme);
    card.primary = {Play::tr("Next (H)"), Card::Action::Advance};
    if (finding.repeats > 0) {
        card.body +=
            paragraph(Play::tr("Further hints with the same technique, right after it: %1.")
                          .arg(finding.repeats),
                      theme.ink);
    }
    if (tour_) {
        card = tourCard(*tour_, theme, settings_.get().showNotation);
        if (tour_->inOpening() || tour_->inClosing()) {
            card.title = Play::tr("Why it is wrong");
            card.subtitle.clear();
        }
    } else if (why_) {
        card.body += paragraphsOf(why_->claim().messages, why_->start.rules(), theme, theme.ink);
    } else if (hasMoreToShow()) {
        card.body += isSlip ? QString() : paragraph(sightInWords(finding), theme.ink);
        card.primary.label = isSlip ? Play::tr("Why? (H)") : Play::tr("Show me (H)");
    }
    if (hasMoreToShow() || (tour_ && !tour_->atEnd())) {
        card.other = {Play::tr("Skip"), Card::Action::Pass};
    }
    card.kicker = whenOf(finding);
    card.hasBack = true;
    card.canGoBack = true;
    return card;
}

Card Recap::timelineCard() const
{
    const std::span done = std::span(review_->journal).first(point_);
    Card card =
        noteCard(Play::tr("The start"), Play::tr("The puzzle as you found it."), settings_.theme());
    if (!done.empty()) {
        const auto moves = std::ranges::count_if(
            done, [](const Deed& deed) { return !std::holds_alternative<Help>(deed.what); });
        const bool isHelp = std::holds_alternative<Help>(done.back().what);
        card = noteCard(isHelp ? Play::tr("Help") : Play::tr("Move %1").arg(moves),
                        deedInWords(done.back(), sheetAtPoint()), settings_.theme());
        card.counter = done.back().time ? clockText(*done.back().time) : QString();
    }
    card.primary = {Play::tr("Next (H)"), Card::Action::Advance};
    return card;
}

Card Recap::lastCard() const
{
    const std::optional<Homework>& homework = review_->homework;
    Card card =
        noteCard(Play::tr("What next"),
                 homework ? homeworkInWords(*homework) : Play::tr("There is nothing to add."),
                 settings_.theme());
    card.hasBack = true;
    card.canGoBack = true;
    card.hasClose = true;
    if (homework) {
        card.primary = {Play::tr("Practise (H)"), Card::Action::Advance};
    }
    return card;
}

} // namespace tokisuji

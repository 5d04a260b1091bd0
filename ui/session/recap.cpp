#include "ui/session/recap.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// Of a run of help with one technique, the first speaks for all.
Review withHelpFolded(Review review)
{
    std::vector<Finding> folded;
    for (const Finding& finding : review.findings) {
        const auto* help = std::get_if<Help>(&finding.what);
        const auto* last = folded.empty() ? nullptr : std::get_if<Help>(&folded.back().what);
        if (help != nullptr && last != nullptr && help->technique &&
            help->technique == last->technique) {
            ++folded.back().repeats;
        } else {
            folded.push_back(finding);
        }
    }
    review.findings = std::move(folded);
    return review;
}

} // namespace

Recap::Recap(const Settings& settings, SavedGame saved)
    : settings_(settings), saved_(std::move(saved))
{
    search_.start([this, copy = saved_](const std::stop_token& stop) {
        return [this, review = reviewOf(copy.game, copy.journal, copy.elapsed, stop)] {
            review_ = withHelpFolded(review);
            turnTo(0);
        };
    });
}

const Finding* Recap::finding() const
{
    return page_ && *page_ > 0 && *page_ < lastPage() ? &review_->findings[*page_ - 1] : nullptr;
}

bool Recap::hasMoreToShow() const
{
    const Finding* open = finding();
    return open != nullptr && !why_ && !tour_ &&
           (std::holds_alternative<Slip>(open->what) || !open->sight.empty());
}

void Recap::goTo(int point)
{
    if (!review_) {
        return;
    }
    search_.cancel();
    searching_ = false;
    why_.reset();
    tour_.reset();
    page_.reset();
    point_ = std::clamp(point, 0, static_cast<int>(review_->journal.size()));
    emit changed();
}

void Recap::turnTo(int page)
{
    if (!review_) {
        return;
    }
    {
        const QSignalBlocker quiet(this);
        goTo(page > 0 ? static_cast<int>(review_->journal.size()) : 0);
    }
    page_ = std::clamp(page, 0, lastPage());
    if (const Finding* open = finding()) {
        const bool isMove = std::holds_alternative<Slip>(open->what) ||
                            std::holds_alternative<EarlyDigit>(open->what);
        point_ = open->point + (isMove ? 1 : 0);
    }
    emit changed();
}

void Recap::perform(Card::Action action)
{
    if (action == Card::Action::Close) {
        emit finished(std::nullopt);
    } else if (action == Card::Action::Advance && !searching_) {
        advance();
    } else if (action == Card::Action::Pass && page_) {
        turnTo(*page_ + 1);
    } else if (action == Card::Action::TurnOver && tour_) {
        tour_->turnOver();
    } else if (action == Card::Action::LastStage && tour_) {
        tour_->goToLastStage();
    }
    emit changed();
}

void Recap::advance()
{
    if (!page_) {
        const auto next = std::ranges::lower_bound(review_->findings, point_, {}, &Finding::point);
        turnTo(static_cast<int>(next - review_->findings.begin()) + 1);
    } else if (page_ == lastPage()) {
        emit finished(review_->homework ? std::optional(review_->homework->technique)
                                        : std::nullopt);
    } else if (hasMoreToShow()) {
        explain(*finding());
    } else if (tour_ && !tour_->atEnd()) {
        tour_->forward();
    } else {
        turnTo(*page_ + 1);
    }
}

void Recap::explain(const Finding& finding)
{
    if (!std::holds_alternative<Slip>(finding.what)) {
        tour_ = Tour(Position(finding.board), finding.sight, {});
        return;
    }
    searching_ = true;
    search_.start([this, finding, game = saved_.game](const std::stop_token& stop) {
        return [this, why = whyWrong(finding, game, stop)] {
            searching_ = false;
            why_ = why;
            if (!why.steps.empty()) {
                tour_ = Tour(why.start, why.steps, {{why.claim()}, why.closing(), {}, why.manner});
            }
            emit changed();
        };
    });
}

void Recap::back()
{
    if (tour_ && !tour_->atStart()) {
        tour_->back();
        emit changed();
    } else if (page_) {
        turnTo(*page_ - (tour_ || why_ ? 0 : 1));
    }
}

} // namespace tokisuji

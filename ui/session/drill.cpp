#include "ui/session/drill.h"

#include "core/hints/retelling.h"
#include "core/learn/grid_example.h"
#include "core/learn/pointers.h"

#include <algorithm>
#include <utility>

namespace tokisuji {
namespace {

Step modelStep(Technique technique, const Position& position)
{
    if (technique == Technique::HiddenSingle && !position.rules().isClassic()) {
        if (const Steps steps = singlesNeedingRules(position); !steps.empty()) {
            return steps.front();
        }
    }
    return easiestProvedStep(position, {{technique}}).value();
}

Tour tourThrough(const Step& step, const Position& position)
{
    return {position,
            withSetsApart({step}, position),
            {.sequel = Telling::alone(step, position).sequel}};
}

bool removesOnlyOutside(Technique technique)
{
    using enum Family;
    return std::ranges::count(
               std::array{Pointing, Claiming, NakedTuple, Fish, FinnedFish, ShortChain, BentSet},
               infoOf(technique).family) > 0;
}

} // namespace

Drill::Drill(Technique technique, const PuzzleState& state, std::vector<Technique> choices)
    : position_(state), model_(modelStep(technique, position_)), choices_(std::move(choices))
{
    // On a digit, the cursor would highlight it as if it were a clue.
    selection_.pick(position_.emptyCells().first(), Picking::Replace);
}

void Drill::move(Direction direction)
{
    selection_.move(direction, Picking::Replace, position_.rules());
    justClicked_.reset();
}

void Drill::click(Candidate place, bool joins)
{
    selection_.pick(place.cell(), Picking::Replace);
    justClicked_.reset();
    if (!takesPicks() || asksForDigit(technique())) {
        return;
    }
    if (tool_ == Tool::Removals) {
        toggleCandidate(place);
    } else if (asksForLinks(technique())) {
        extendChain(place, joins);
    } else {
        toggleCell(place.cell());
        justClicked_ = place.cell();
    }
}

void Drill::pressDigit(Digit digit, bool joins)
{
    const Candidate candidate = Candidate::of(digit, cursor());
    if (asksForLinks(technique()) && tool_ == Tool::Pattern) {
        extendChain(candidate, joins);
        return;
    }
    if (std::exchange(justClicked_, {}) == cursor() && takesPicks()) {
        if (!attempt_.cells.contains(cursor()) || removesOnlyOutside(technique())) {
            toggleCell(cursor());
        } else {
            doubtful_.insert(cursor());
        }
    }
    toggleCandidate(candidate);
}

void Drill::pressSpace()
{
    justClicked_.reset();
    if (asksForLinks(technique())) {
        tool_ = tool_ == Tool::Pattern ? Tool::Removals : Tool::Pattern;
    } else if (takesPicks() && !asksForDigit(technique())) {
        toggleCell(cursor());
    }
}

void Drill::toggleCell(Cell cell)
{
    // The corners of an avoidable rectangle may be filled, but a given is in no pattern.
    const bool pickable = technique() == Technique::AvoidableRectangle
                              ? !position_.givens().at(cell)
                              : position_.emptyCells().contains(cell);
    if (pickable) {
        marking_.reset();
        attempt_.cells.set(cell, !attempt_.cells.contains(cell));
    }
}

void Drill::extendChain(Candidate candidate, bool joins)
{
    if (!takesPicks() || !position_.allCandidates().contains(candidate)) {
        return;
    }
    marking_.reset();
    std::vector<Node>& chain = attempt_.chain;
    if (!chain.empty() && chain.back().candidates().contains(candidate)) {
        chain.pop_back();
    } else if (joins && !chain.empty() && chain.back().digit == candidate.digit()) {
        chain.back().cells.insert(candidate.cell());
    } else {
        chain.push_back(Node::of(candidate));
    }
}

void Drill::toggleCandidate(Candidate candidate)
{
    if (!takesPicks() || !position_.emptyCells().contains(candidate.cell())) {
        return;
    }
    selection_.pick(candidate.cell(), Picking::Replace);
    justClicked_.reset();
    marking_.reset();
    if (asksForDigit(technique())) {
        attempt_.candidates = CandidateSet{candidate} - attempt_.candidates;
    } else if (position_.allCandidates().contains(candidate)) {
        attempt_.candidates.set(candidate, !attempt_.candidates.contains(candidate));
    }
}

void Drill::takeBack()
{
    if (takesPicks() && !attempt_.chain.empty()) {
        attempt_.chain.pop_back();
        marking_.reset();
    } else {
        clear();
    }
}

void Drill::clear()
{
    if (takesPicks()) {
        attempt_ = {};
        doubtful_ = {};
        justClicked_.reset();
        marking_.reset();
        tool_ = Tool::Pattern;
    }
}

void Drill::choose(Technique technique)
{
    if (std::ranges::count(choices_, technique) == 0) {
        return;
    }
    if (technique == this->technique()) {
        choices_.clear();
    } else {
        wrongChoice_ = technique;
        settle(Score::Missed);
    }
}

void Drill::check()
{
    if (!takesPicks()) {
        return;
    }
    marking_ = mark(attempt_, technique(), position_);
    if (!isRight() && doubtful_.intersects(attempt_.cells)) {
        const Attempt without{attempt_.cells - doubtful_, attempt_.candidates};
        if (const Marking other = mark(without, technique(), position_);
            other.result < marking_->result && !without.cells.empty()) {
            attempt_ = without;
            marking_ = other;
        }
    }
    if (isRight()) {
        settle(nudges_ > 0 ? Score::Helped : Score::Unaided);
        reasoning_ = tourThrough(stepBehind(attempt_, technique(), position_), position_);
        reasoning_->goToLastStage();
    } else if (isRightOtherwise() ||
               marking_->messages.front().id == Message::Id(MessageId::PatternIsIdle)) {
        marking_->result = Marking::Result::Unfinished;
    } else if (marking_->result == Marking::Result::Wrong) {
        settle(Score::Missed);
    } else if (marking_->messages.front().id == Message::Id(MessageId::PickRemovals)) {
        tool_ = Tool::Removals;
    }
}

bool Drill::isRightOtherwise() const
{
    const auto findsIt = [this](Technique single) {
        return mark(attempt_, single, position_).result == Marking::Result::Right;
    };
    return marking_ && !isRight() && asksForDigit(technique()) &&
           (findsIt(Technique::HiddenSingle) || findsIt(Technique::NakedSingle));
}

void Drill::nudge()
{
    if (reasoning_) {
        return;
    }
    marking_.reset();
    if (nudges_ < Pointers::count) {
        ++nudges_;
        return;
    }
    choices_.clear();
    shown_ = true;
    settle(Score::Missed);
    reasoning_ = tourThrough(model_, position_);
}

void Drill::hideAnswer()
{
    if (!isRight()) {
        reasoning_.reset();
    }
}

} // namespace tokisuji

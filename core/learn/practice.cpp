#include "core/learn/practice.h"

#include "core/hints/proved.h"
#include "core/learn/clue_answers.h"
#include "core/learn/own_argument.h"
#include "core/learn/own_chain.h"
#include "core/techniques/tuples.h"

#include <algorithm>

namespace tokisuji {
namespace {

using Attempts = std::vector<Attempt>;

Marking wrong(Message why)
{
    return {Marking::Result::Wrong, {std::move(why)}};
}

Marking unfinished(MessageId what)
{
    return {Marking::Result::Unfinished, {{what}}};
}

Marking right()
{
    return {Marking::Result::Right, {{MessageId::AnswerIsRight}}};
}

Message whyNoSingle(Candidate picked, Technique technique, const Position& position)
{
    const Argument cell{CellSet{picked.cell()}, Role::Mistake};
    if (technique == Technique::FullHouse) {
        return {MessageId::NotTheLastCell, {cell}};
    }
    const CellSet peers =
        position.digits().cellsHolding(picked.digit()) & position.rules().peersOf(picked.cell());
    const Argument digit{DigitSet{picked.digit()}, Role::Mistake};
    if (!peers.empty()) {
        return {MessageId::PeerHolds,
                {cell, digit, {Meeting{{picked.cell(), peers.first()}}}, {CellSet{peers.first()}}}};
    }
    if (technique == Technique::HiddenSingle) {
        return {MessageId::HasOtherPlaces, {digit, cell}};
    }
    return technique == Technique::NakedSingle && !position.candidates(picked.cell()).isSingle()
               ? Message{MessageId::HasOtherCandidates,
                         {cell, {position.candidates(picked.cell())}}}
               : Message{MessageId::NoPatternThere};
}

Marking markDigit(const Attempt& attempt, const Attempts& answers, Technique technique,
                  const Position& position)
{
    if (!attempt.candidates.isSingle()) {
        return unfinished(MessageId::PickDigit);
    }
    const Candidate picked = attempt.candidates.first();
    CandidateSet singles;
    for (const Attempt& answer : answers) {
        singles |= answer.candidates;
    }
    if (singles.contains(picked)) {
        return right();
    }
    return wrong(
        cellsOf(singles).contains(picked.cell())
            ? Message{MessageId::NotThatDigit,
                      {{CellSet{picked.cell()}}, {DigitSet{picked.digit()}, Role::Mistake}}}
            : whyNoSingle(picked, technique, position));
}

Message whyNoTuple(const CellSet& cells, const TechniqueInfo& info, const Position& position)
{
    const Rules& rules = position.rules();
    const Argument named{cells, Role::Pattern};
    const int size = info.size > 0 ? info.size : std::max(cells.size(), smallestLargeTuple);
    if (cells.size() != size) {
        return {MessageId::WrongCellCount, {{Count{size}}}};
    }
    if (rules.housesHolding(cells).empty()) {
        return {MessageId::NoSharedHouse, {named}};
    }
    const DigitSet digits = position.digitsFitting(cells);
    if (info.family == Family::NakedTuple) {
        return digits.size() > size
                   ? Message{MessageId::TooManyDigits, {named, {digits, Role::Mistake}}}
                   : Message{MessageId::PatternIsIdle};
    }
    DigitSet confined;
    for (const House house : rules.housesHolding(cells)) {
        confined = std::ranges::max(confined,
                                    digits - position.digitsFitting(rules.cellsOf(house) - cells),
                                    {}, &DigitSet::size);
    }
    if (confined.size() == size) {
        return {MessageId::PatternIsIdle};
    }
    return confined.empty() ? Message{MessageId::NoDigitConfined, {named}}
                            : Message{MessageId::TooFewConfined, {named, {confined}}};
}

/// Compares the cells with those of the nearest answer.
Message whyNoPattern(const CellSet& cells, const Attempts& answers)
{
    const auto nearest = std::ranges::max_element(
        answers, {}, [&](const Attempt& answer) { return (answer.cells & cells).size(); });
    const CellSet strays = nearest == answers.end() ? cells : cells - nearest->cells;
    if (strays.empty()) {
        return {MessageId::PatternHasMoreCells};
    }
    return 2 * strays.size() <= cells.size()
               ? Message{MessageId::CellsNotInPattern, {{strays, Role::Mistake}}}
               : Message{MessageId::NoPatternThere};
}

/// `answers` are those that have the attempt's cells. `removable` may be picked as well.
Marking markRemovals(const CandidateSet& picked, const Attempts& answers,
                     CandidateSet removable = {})
{
    bool complete = false;
    for (const Attempt& answer : answers) {
        removable |= answer.candidates;
        complete = complete || answer.candidates.isSubsetOf(picked);
    }
    if (!picked.isSubsetOf(removable)) {
        return wrong({MessageId::DoesNotRuleOut, {{Entries{picked - removable}, Role::Mistake}}});
    }
    return complete ? right()
                    : unfinished(picked.empty() ? MessageId::PickRemovals : MessageId::MoreToErase);
}

/// `answers` are those of the hints.
Marking markClueUse(const Attempt& attempt, const Attempts& answers, Technique technique,
                    const Position& position)
{
    const Steps steps = clueStepsOn(attempt.cells, technique, position);
    if (steps.empty()) {
        // A clue with no digit that it must hold is no pointing pattern at all.
        const bool isIdle = infoOf(technique).family != Family::NeededDigit &&
                            areOneClue(attempt.cells, technique, position);
        return wrong(isIdle ? Message{MessageId::PatternIsIdle}
                            : whyNoPattern(attempt.cells, answers));
    }
    Attempts matching;
    CandidateSet proved;
    for (const Step& step : steps) {
        matching.push_back({attempt.cells, step.remove});
        proved |= attempt.candidates.where(
            [&](Candidate picked) { return rulesOut(step, picked, position); });
    }
    return markRemovals(attempt.candidates, matching, proved);
}

/// Every tuple counts, also one that the hints would show under its other name.
Attempts hiddenTuplesOf(int size, const Position& position)
{
    Attempts answers;
    for (const House house : position.rules().houses()) {
        for (const Tuple& tuple : tuplesIn(position, house, Side::Hidden, size)) {
            if (const CandidateSet removals = removalsInHouse(tuple, position); !removals.empty()) {
                answers.push_back({tuple.cells, removals});
            }
        }
    }
    return answers;
}

} // namespace

Marking mark(const Attempt& attempt, Technique technique, const Position& position)
{
    const TechniqueInfo& info = infoOf(technique);
    if (asksForLinks(technique)) {
        return markOwnChain(attempt, technique, position);
    }
    if (!asksForDigit(technique) && attempt.cells.empty()) {
        return unfinished(MessageId::PickCells);
    }
    if (isOpenEnded(technique)) {
        return attempt.candidates.empty() ? unfinished(MessageId::PickRemovals)
                                          : markOwnArgument(attempt, technique, position);
    }
    Attempts answers;
    for (const Step& step : provedStepsOf(technique, position)) {
        answers.push_back(attemptAt(step, position));
    }
    if (asksForDigit(technique)) {
        return markDigit(attempt, answers, technique, position);
    }
    if (info.traits().citesClues) {
        return markClueUse(attempt, answers, technique, position);
    }
    if (info.family == Family::HiddenTuple) {
        const int size =
            info.size > 0 ? info.size : std::max(attempt.cells.size(), smallestLargeTuple);
        std::ranges::copy(hiddenTuplesOf(size, position), std::back_inserter(answers));
    }
    Attempts matching = answers;
    std::erase_if(matching, [&](const Attempt& answer) { return answer.cells != attempt.cells; });
    if (!matching.empty()) {
        return markRemovals(attempt.candidates, matching);
    }
    const bool tuple = info.family == Family::NakedTuple || info.family == Family::HiddenTuple;
    return wrong(tuple ? whyNoTuple(attempt.cells, info, position)
                       : whyNoPattern(attempt.cells, answers));
}

bool hasAnswer(Technique technique, const Position& position)
{
    const TechniqueInfo& info = infoOf(technique);
    return !provedStepsOf(technique, position).empty() ||
           (info.family == Family::HiddenTuple && !hiddenTuplesOf(info.size, position).empty());
}

Step stepBehind(const Attempt& attempt, Technique technique, const Position& position)
{
    if (const std::optional<Step> own = stepOfOwnChain(attempt, technique, position)) {
        return *own;
    }
    return std::ranges::max(provedStepsOf(technique, position), {}, [&](const Step& step) {
        const Attempt its = attemptAt(step, position);
        return std::tuple(its.candidates.intersects(attempt.candidates), its.cells == attempt.cells,
                          (its.candidates & attempt.candidates).size());
    });
}

} // namespace tokisuji

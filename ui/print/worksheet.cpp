#include "ui/print/worksheet.h"

#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "core/hints/retelling.h"
#include "core/learn/example.h"
#include "core/techniques/survey.h"
#include "ui/text/lists.h"

#include <algorithm>

namespace tokisuji {

void turnIntoWorksheet(Booklet& booklet, const Order& order, const std::stop_token& stop)
{
    const TechniqueInfo& info = infoOf(order.required.value());
    const int section = static_cast<int>(booklet.headings.size()) - 1;
    //: %1 is a technique.
    booklet.headings.last() = Printing::tr("Worksheet: %1").arg(booklet.headings.last());
    Search easier{order.allowed(), stop};
    easier.techniques.erase(info.technique);

    std::vector<PrintedPuzzle>& puzzles = booklet.puzzles;
    auto example = puzzles.end();
    std::pair<bool, int> leastEffort;
    for (auto puzzle = std::ranges::find(puzzles, section, &PrintedPuzzle::section);
         puzzle != puzzles.end() && !stop.stop_requested(); ++puzzle) {
        Position position(puzzle->state());
        workThrough(position, easier);
        puzzle->setState(stateBehind(position));
        puzzle->exercise = info.technique;
        // Marks would give a single away.
        puzzle->needsMarks = !info.isSingle();
        // A worksheet comes before whole puzzles that need its technique.
        puzzle->difficulty = {info.level, info.rating, 0, position.emptyCells().size()};
        if (const std::optional<Step> step = exerciseStepOf(info.technique, position, stop)) {
            const std::pair effort(!isAsTaught(*step, position), lengthOf(*step));
            if (example == puzzles.end() || effort < leastEffort) {
                example = puzzle;
                leastEffort = effort;
            }
        }
    }
    if (example != puzzles.end()) {
        booklet.examples.emplace(section, *example);
        puzzles.erase(example);
    }
}

std::optional<Step> exerciseStepOf(Technique technique, const Position& position,
                                   const std::stop_token& stop)
{
    // One that leads on to a digit, if there is one.
    std::optional<Step> step = nextHint(
        position, narrowed({.stop = stop}, [&](Technique each) { return each <= technique; }));
    if (!step || step->technique != technique) {
        step = easiestProvedStep(position, {{technique}, stop});
    }
    return step ? std::optional(withSetsApart({*step}, position, stop).front()) : std::nullopt;
}

QString otherAnswersTo(const Step& step, const Position& position, const std::stop_token& stop)
{
    if (infoOf(step.technique).traits().openEnded) {
        return Printing::tr("There may be other right answers.");
    }
    Survey survey(position);
    CandidateSet placed;
    CandidateSet removed;
    for (const Step& other : provedStepsOf(step.technique, survey, stop)) {
        placed |= other.place - step.place;
        removed |= other.remove - step.remove;
    }
    constexpr int mostListed = 12;
    if (placed.size() + removed.size() > mostListed) {
        return Printing::tr("There are other right answers.");
    }
    QStringList sentences;
    if (!placed.empty()) {
        //: %1 is such as "4 in r6c5".
        sentences << Printing::tr("Other right answers put %1.").arg(listOf(Entries{placed}));
    }
    if (!removed.empty()) {
        //: %1 is such as "4 from r6c5".
        sentences << Printing::tr("Other right answers erase %1.").arg(listOf(Erasures{removed}));
    }
    return joinSentences(sentences);
}

} // namespace tokisuji

#include "ui/print/key_steps.h"

#include "core/explain/explanation.h"
#include "core/hints/grade.h"
#include "core/hints/hint_service.h"
#include "ui/print/booklet.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

#include <algorithm>

namespace tokisuji {
namespace {

int richnessOf(const Frame& frame)
{
    const Figure& figure = frame.figure;
    return (figure.circled | figure.ringed | figure.boxed | figure.framed).size() +
           static_cast<int>(figure.arrows.size() + figure.rays.size());
}

QString whereToLook(const Step& step, const Position& position)
{
    return textOf({framesOf(step, position).front()});
}

} // namespace

std::vector<KeyStep> keyStepsFrom(Position position)
{
    std::vector<std::pair<Step, Position>> steps;
    Technique hardest = Technique::FullHouse;
    const Search search;
    for (bool stuck = false; !stuck && !position.isFull();) {
        const Path path = pathToNextDigit(position, search);
        stuck = path.stuck;
        for (const Step& step : path.steps) {
            steps.emplace_back(step, position);
            hardest = std::max(hardest, step.technique);
            apply(step, position);
        }
    }
    constexpr std::size_t mostSingles = 2;
    std::vector<KeyStep> keys;
    for (const auto& [step, before] : steps) {
        if (isSingle(hardest) ? step.technique == hardest && keys.size() < mostSingles
                              : !isSingle(step.technique)) {
            keys.push_back({step.technique, before, framesOf(step, before)});
        }
    }
    return keys;
}

Figure summaryOf(std::span<const Frame> stages)
{
    // The last stage usually repeats the pattern. Where it does not, the fullest one shows it.
    const Figure& last = stages.back().figure;
    Figure figure =
        std::ranges::max_element(stages.rbegin(), stages.rend(), {}, richnessOf)->figure;
    figure.struck |= last.struck;
    figure.revealed |= last.revealed;
    // A digit that follows would cover the candidates that the step removes.
    figure.placed = last.struck.empty() ? last.placed : CandidateSet{};

    return figure;
}

Scene sceneOf(const KeyStep& step, std::span<const Frame> stages)
{
    const Position& position = step.position;
    PuzzleState unmarked(position.givens());
    unmarked.digits = position.digits();
    return sceneOf(isSingle(step.technique) ? Sheet(unmarked)
                                            : markedSheetOf(position.givens(), position),
                   position, summaryOf(stages));
}

QString nudgeFor(const Position& start)
{
    static const Search scanning{techniquesUpTo(Level::Beginner)};
    static const Search singles{techniquesUpTo(Level::Easy)};
    QStringList lines;
    if (const std::optional<Step> first = nextHint(start, scanning)) {
        //: %1 is a sentence, such as "Look at row 6."
        lines << Printing::tr("To begin: %1").arg(whereToLook(*first, start));
    }
    Position position = start;
    workThrough(position, singles);
    if (position.isFull()) {
        position = start;
        workThrough(position, scanning);
    }
    const std::optional<Step> key = nextHint(position);
    if (!key) {
        lines << Printing::tr("Asking where each digit can go is enough to finish.");
        return lines.join(u'\n');
    }
    //: %1 is a technique, and %2 a sentence such as "Look at row 6."
    lines << Printing::tr("When you are stuck, try %1: %2")
                 .arg(nameOf(key->technique), whereToLook(*key, position));
    static const Search belowExtreme{techniquesUpTo(Level::Master)};
    const std::optional<Technique> hardest = workThrough(position, belowExtreme).hardest();
    if (!position.isFull() && infoOf(key->technique).level != Level::Extreme) {
        lines << Printing::tr("Later on, it takes a forcing chain or net.");
    } else if (position.isFull() && hardest > key->technique) {
        lines << Printing::tr("The hardest technique is %1.").arg(nameOf(*hardest));
    }
    return lines.join(u'\n');
}

} // namespace tokisuji

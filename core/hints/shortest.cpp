#include "core/hints/shortest.h"

#include "core/classic/errands.h"
#include "core/hints/grade.h"
#include "core/hints/pruning.h"
#include "core/hints/retelling.h"
#include "core/step/proof.h"
#include "core/techniques/survey.h"

#include <algorithm>
#include <functional>
#include <map>

namespace tokisuji {
namespace {

/// Which techniques cost nothing, in a puzzle that needs `hardest`.
auto routineBelow(Technique hardest)
{
    return isBasic(hardest) ? isSingle : isBasic;
}

Steps continued(Steps steps, const Position& start, const Search& search)
{
    const Steps more = solutionPath(after(steps, start), search).steps;
    steps.insert(steps.end(), more.begin(), more.end());
    return steps;
}

/// A key step, and the candidates that are left once all routine work after it is done.
struct Lead {
    Step key;
    CandidateSet left;
    bool finishes;
};

/// Those that leave the fewest candidates. One is passed over if another removes all that it does.
template <typename Item, typename LeftBy>
std::vector<Item> mostPromising(std::vector<Item> items, std::size_t width, LeftBy leftBy)
{
    std::ranges::stable_sort(items, {},
                             [&](const Item& item) { return std::invoke(leftBy, item).size(); });
    std::vector<Item> kept;
    for (Item& item : items) {
        const auto outdoes = [&](const Item& better) {
            return std::invoke(leftBy, better).isSubsetOf(std::invoke(leftBy, item));
        };
        if (kept.size() < width && std::ranges::none_of(kept, outdoes)) {
            kept.push_back(std::move(item));
        }
    }
    kept.shrink_to_fit();
    return kept;
}

/// A beam search. Routine steps reach the same position in any order, so only key steps branch.
struct KeySearch {
    /// The effort is counted in positions whose steps are listed, so that it does not depend on the
    /// machine.
    static constexpr std::size_t effort = 200;

    /// Key steps in `listed`, and the position that they reach.
    struct Way {
        std::vector<const Lead*> leads;
        Position end;
    };

    /// A way with one more step. There are thousands, and only those that are kept get a position.
    struct Turn {
        const Way* from;
        const Lead* lead;

        const CandidateSet& left() const { return lead->left; }
    };

    Search routine;
    Search key;
    int widest;
    std::map<CandidateSet, std::vector<Lead>> listed{};

    /// At most `most` key steps that finish the puzzle.
    std::optional<Steps> fewest(Position start, std::size_t most)
    {
        workThrough(start, routine);
        std::optional<Steps> best = beam(start, 1, most);
        most = (best ? best->size() : most + 1) - 1;
        // The first position's steps are all known, so one step is not to be had.
        if (most >= 2 && effort / (most - 1) > 1) {
            if (std::optional<Steps> better = beam(start, effort / (most - 1), most)) {
                best = std::move(better);
            }
        }
        return best;
    }

    std::optional<Steps> beam(const Position& start, std::size_t width, std::size_t most)
    {
        std::vector<Way> ways{{{}, start}};
        for (std::size_t depth = 0; depth < most && !key.stop.stop_requested(); ++depth) {
            std::vector<Turn> turns;
            for (const Way& way : ways) {
                for (const Lead& lead : leadsFrom(way.end)) {
                    if (lead.finishes) {
                        return keysOf(taken({&way, &lead}));
                    }
                    turns.push_back({&way, &lead});
                }
            }
            std::vector<Way> longer;
            for (const Turn& turn : mostPromising(std::move(turns), width, &Turn::left)) {
                longer.push_back(taken(turn));
            }
            ways = std::move(longer);
        }
        return std::nullopt;
    }

    Way taken(Turn turn) const
    {
        Way way{turn.from->leads, reachedBy(turn.lead->key, turn.from->end)};
        way.leads.push_back(turn.lead);
        return way;
    }

    static Steps keysOf(const Way& way)
    {
        Steps keys(way.leads.size());
        std::ranges::transform(way.leads, keys.begin(), &Lead::key);
        return keys;
    }

    Position reachedBy(const Step& step, Position position) const
    {
        apply(step, position);
        workThrough(position, routine);
        return position;
    }

    const std::vector<Lead>& leadsFrom(const Position& position)
    {
        const auto [entry, isNew] = listed.try_emplace(position.allCandidates());
        if (isNew) {
            entry->second = mostPromising(listLeadsFrom(position), effort, &Lead::left);
        }
        return entry->second;
    }

    /// The easiest step for each conclusion, up to the first that finishes the puzzle.
    std::vector<Lead> listLeadsFrom(const Position& position) const
    {
        std::vector<Lead> leads;
        std::set<CandidateSet> concluded;
        Survey survey(position);
        for (const Technique technique : key.techniques) {
            for (Step& step : stepsWorthTrying(technique, survey, leads.empty())) {
                if (key.stop.stop_requested() || step.premises.size() > widest ||
                    !concluded.insert(step.place | step.remove).second ||
                    isOutdone(step, position, leads) || findFlaw(step, position, key.stop)) {
                    continue;
                }
                const Position end = reachedBy(step, position);
                leads.push_back({std::move(step), end.allCandidates(), end.isFull()});
                if (end.isFull()) {
                    return {leads.back()};
                }
            }
        }
        return leads;
    }

    /// If a lead already gets all that the step concludes, it also gets all that would follow.
    static bool isOutdone(const Step& step, Position position, std::span<const Lead> leads)
    {
        apply(step, position);
        return std::ranges::any_of(leads, [&](const Lead& lead) {
            return lead.left.isSubsetOf(position.allCandidates());
        });
    }

    /// Nested nets are too slow to list. One is taken, and only where there is nothing else.
    Steps stepsWorthTrying(Technique technique, Survey& survey, bool nothingElse) const
    {
        if (key.stop.stop_requested()) {
            return {};
        }
        if (technique == Technique::NestedForcingNet) {
            const std::optional<Step> step =
                nothingElse ? easiestStep(survey.position(), {{technique}, key.stop})
                            : std::nullopt;
            return step ? Steps{*step} : Steps{};
        }
        return stepsOf(technique, survey, key.stop);
    }
};

} // namespace

Path shortestPath(const Position& position, const Search& search)
{
    if (isWorthSending(position.rules(), search)) {
        return sendForSteps(Errand::ShortestPath, position, search);
    }
    Path plain = solutionPath(position, search);
    const std::size_t plainKeys = keyStepsOf(plain.steps).size();
    if (plain.stuck || plainKeys == 0) {
        return plain;
    }
    const Technique hardest = hardestOf(plain.steps);
    const auto isRoutine = routineBelow(hardest);
    const auto widthOf = [](const Step& step) { return step.premises.size(); };
    const int widest = widthOf(std::ranges::max(plain.steps, {}, widthOf)) + 2;
    KeySearch keys{narrowed(search, isRoutine),
                   narrowed(search,
                            [&](Technique each) {
                                return !isRoutine(each) &&
                                       infoOf(each).level <= infoOf(hardest).level;
                            }),
                   widest};

    Steps best = withoutIdleRemovalSteps(std::move(plain.steps), position, search.stop);
    if (const std::optional<Steps> found = keys.fewest(position, keyStepsOf(best).size())) {
        Steps steps;
        for (const Step& key : *found) {
            steps = continued(steps, position, keys.routine);
            steps.push_back(key);
        }
        steps = continued(steps, position, keys.routine);
        if (after(steps, position).isFull()) {
            best = withoutIdleRemovalSteps(std::move(steps), position, search.stop);
        }
    }
    return {withSetsApart(std::move(best), position, search.stop, widest)};
}

std::vector<int> keyStepsOf(const Steps& steps)
{
    std::vector<int> keys;
    const auto isRoutine = routineBelow(steps.empty() ? Technique::FullHouse : hardestOf(steps));
    for (int i = 0; i < std::ssize(steps); ++i) {
        if (!isRoutine(steps[i].technique)) {
            keys.push_back(i);
        }
    }
    return keys;
}

} // namespace tokisuji

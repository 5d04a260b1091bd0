#include "core/hints/grade.h"

#include "core/classic/errands.h"
#include "core/techniques/singles.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// Most steps of a path are singles. This takes the same ones as easiestStep(), in the same order,
/// without making a Step of each.
class SinglePlacer {
public:
    SinglePlacer(const TechniqueSet& techniques, const Rules& rules)
    {
        for (Tally& tally : tallies_) {
            tally.allowed = techniques.contains(tally.technique);
        }
        // The last cell of a sum comes before a naked single.
        tallies_.back().allowed &= !rules.hasClues();
    }

    void placeAll(Position& position)
    {
        while (placeOne(position)) {
        }
    }

    void addTo(Grade& grade) const
    {
        for (const Tally& tally : tallies_) {
            if (tally.count > 0) {
                grade.add(tally.hardest.step());
                grade.uses[tally.technique] += tally.count - 1;
            }
        }
    }

private:
    struct Tally {
        Technique technique{};
        bool allowed = false;
        int count = 0;
        Single hardest{};
    };

    bool placeOne(Position& position)
    {
        for (Tally& tally : tallies_) {
            if (const std::optional<Single> single =
                    tally.allowed ? firstSingle(tally.technique, position) : std::nullopt) {
                // A hidden single rates higher outside a box.
                if (const Premise premise = single->premise;
                    tally.count++ == 0 || (!premise.isCell() && !premise.house().isBox())) {
                    tally.hardest = *single;
                }
                position.place(single->candidate);
                return true;
            }
        }
        return false;
    }

    std::array<Tally, 3> tallies_{
        {{Technique::FullHouse}, {Technique::HiddenSingle}, {Technique::NakedSingle}}};
};

} // namespace

Grade workThrough(Position& position, const Search& search)
{
    if (isWorthSending(position.rules(), search)) {
        return sendToWorkThrough(position, search);
    }
    // The generator's inner loop. No step is shown to anyone, so the proof checker is skipped.
    Grade grade;
    SinglePlacer singles(search.techniques, position.rules());
    while (!search.stop.stop_requested()) {
        singles.placeAll(position);
        const std::optional<Step> step = easiestStep(position, search);
        if (!step) {
            break;
        }
        apply(*step, position);
        grade.add(*step);
    }
    singles.addTo(grade);
    return grade;
}

Grading gradingOf(const PuzzleState& puzzle, const Search& search)
{
    if (isWorthSending(puzzle.rules(), search)) {
        return sendToGrade(puzzle, search);
    }
    Position position(puzzle);
    Grade grade = workThrough(position, search);
    return {std::move(grade), position.isFull()};
}

std::optional<Grade> gradeOf(Position position, const Search& search)
{
    Grade grade = workThrough(position, search);
    return position.isFull() ? std::optional(std::move(grade)) : std::nullopt;
}

std::optional<Grade> gradeOf(const Grid& givens, const Search& search)
{
    return gradeOf(Position(givens), search);
}

Level levelOf(const Position& position, const std::stop_token& stop)
{
    const std::optional<Grade> grade = gradeOf(position, {techniquesUpTo(Level::Master), stop});
    return grade ? grade->level() : Level::Extreme;
}

Level levelOf(const Grid& givens, const std::stop_token& stop)
{
    return levelOf(Position(givens), stop);
}

} // namespace tokisuji

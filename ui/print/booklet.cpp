#include "ui/print/booklet.h"

#include "core/hints/grade.h"
#include "core/hints/mistakes.h"
#include "core/hints/proved.h"
#include "core/play/puzzle_solutions.h"
#include "ui/text/kinds.h"
#include "ui/text/names.h"

#include <algorithm>
#include <map>

namespace tokisuji {
namespace {

/// Extreme puzzles are slow to rate, and are told apart only by how soon the rest of the ladder
/// gets stuck.
Difficulty difficultyOf(Position position, const std::stop_token& stop)
{
    const int blanks = position.emptyCells().size();
    const Grade grade = workThrough(position, {techniquesUpTo(Level::Master), stop});
    if (!position.isFull()) {
        return {.level = Level::Extreme, .blanks = position.emptyCells().size()};
    }
    Difficulty difficulty{grade.level(), grade.rating, 0, blanks};
    for (const auto& [technique, count] : grade.uses) {
        difficulty.removals += isSingle(technique) ? 0 : count;
    }
    return difficulty;
}

} // namespace

QPageSize pageSizeOf(Paper paper)
{
    switch (paper) {
    case Paper::A5:
        return QPageSize(QPageSize::A5);
    case Paper::B5:
        return QPageSize(QPageSize::JisB5);
    case Paper::Letter:
        return QPageSize(QPageSize::Letter);
    case Paper::A4:
        break;
    }
    return QPageSize(QPageSize::A4);
}

PrintedPuzzle::PrintedPuzzle(const PuzzleState& start, Grid answer, const std::stop_token& stop)
    : solution(std::move(answer)),
      needsMarks(!start.removed.empty() && verdictOf(start.givens) != Verdict::One),
      difficulty(difficultyOf(Position(puzzleOf(start)), stop))
{
    setState(start);
}

Grid PrintedPuzzle::givens() const
{
    Grid givens(rules());
    for (const Cell cell : givenCells_) {
        givens.set(cell, solution.at(cell));
    }
    return givens;
}

void PrintedPuzzle::setState(const PuzzleState& state)
{
    givenCells_ = state.givens.filledCells();
    begun_ = state == PuzzleState(givens()) ? nullptr : std::make_shared<const PuzzleState>(state);
}

Position PrintedPuzzle::startOfSolution(bool marksShown) const
{
    PuzzleState shown = state();
    shown.removed = marksShown || needsMarks ? shown.removed : CandidateSet{};
    return Position(findMistakes(shown, solution).empty() ? shown : puzzleOf(state()));
}

QString PrintedPuzzle::kindAndLevel() const
{
    //: The task of an exercise. %1 is a technique.
    const QString task = exercise ? Printing::tr("Find: %1").arg(nameOf(*exercise)) : QString();
    return withKind(GridKind::of(rules()), exercise ? task : levelWithStars(difficulty.level));
}

QString PrintedPuzzle::rulesToPrint() const
{
    return rules().isClassic() ? QString() : rulesInWords(rules());
}

QString Booklet::title() const
{
    return options.title.trimmed().isEmpty() ? Printing::tr("Number Place") : options.title;
}

QString Booklet::numbersOf(int index, int count) const
{
    return count == 1
               ? Printing::tr("No. %1").arg(numberOf(index))
               : Printing::tr("Nos. %1–%2").arg(numberOf(index)).arg(numberOf(index + count - 1));
}

QString Booklet::issueName() const
{
    return issue > 0 ? Printing::tr("Issue %1").arg(issue) : QString();
}

Booklet Booklet::key() const
{
    Booklet key = *this;
    key.isKey = true;
    key.options.folded = false;
    return key;
}

void Booklet::sortByDifficulty()
{
    std::ranges::stable_sort(puzzles, {}, &PrintedPuzzle::difficulty);
    std::map<int, std::vector<Difficulty>> sections;
    for (const PrintedPuzzle& puzzle : puzzles) {
        sections[puzzle.section].push_back(puzzle.difficulty);
    }
    std::ranges::stable_sort(puzzles, {}, [&](const PrintedPuzzle& puzzle) {
        const std::vector<Difficulty>& section = sections.at(puzzle.section);
        return std::pair(section[section.size() / 2], puzzle.section);
    });
}

} // namespace tokisuji

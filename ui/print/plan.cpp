#include "ui/print/plan.h"

#include "ui/print/worksheet.h"
#include "ui/text/orders.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// These return what fell short, or an empty string.
QString addNewSection(Booklet& booklet, const PlannedSection& section, Workshop& workshop,
                      const ProgressReport& progress)
{
    const auto& task = std::get<Workshop::Task>(section.source);
    // A recipe's file may have been edited.
    if (QString refusal = whyRefused(task.order); !refusal.isEmpty()) {
        return refusal;
    }
    Workshop::Task withExample = task;
    withExample.count += section.isWorksheet ? 1 : 0;
    const Workshop::Ending ending = addSection(booklet, workshop, withExample, progress);
    if (section.isWorksheet) {
        turnIntoWorksheet(booklet, task.order, progress.stop);
    }
    return ending == Workshop::Ending::Done ? QString() : shortfallOf(booklet, task);
}

QString addGivenSection(Booklet& booklet, const PlannedSection& section,
                        const ProgressReport& progress)
{
    const std::vector<int> improper =
        addSection(booklet, {}, std::get<std::vector<PuzzleState>>(section.source), progress);
    return improper.empty() ? QString()
                            : Printing::tr("Puzzles without exactly one solution were left out of "
                                           "“%1”: %2 in all, starting with No. %3.")
                                  .arg(section.name, QString::number(improper.size()),
                                       QString::number(improper.front() + 1));
}

QString addPreviousIssue(Booklet& booklet, const BackIssues& past, const ProgressReport& progress)
{
    std::vector<PuzzleState> states(past.unanswered.size());
    std::ranges::transform(past.unanswered, states.begin(), &BackIssues::Unanswered::state);
    Booklet previous{{}, {}};
    previous.issue = past.count;
    previous.firstNumber = past.lastNumber + 1 - static_cast<int>(states.size());
    addSection(previous, {}, states, {.stop = progress.stop, .jobs = progress.jobs});
    if (previous.puzzles.size() != states.size()) {
        return Printing::tr(
                   "The recipe's copy of issue %1 is damaged, so its answers were left out.")
            .arg(past.count);
    }
    for (std::size_t i = 0; i < states.size(); ++i) {
        PrintedPuzzle& puzzle = previous.puzzles[i];
        puzzle.exercise = past.unanswered[i].exercise;
        puzzle.needsMarks = puzzle.needsMarks || puzzle.exercise.has_value();
    }
    booklet.previous = std::make_shared<const Booklet>(std::move(previous));
    return {};
}

} // namespace

PlannedSection PlannedSection::ofNew(const Workshop::Task& task)
{
    const QString heading = headingOf(task.order);
    return {heading.isEmpty() ? Printing::tr("Any level") : heading, task};
}

PlannedSection PlannedSection::worksheet(const Workshop::Task& task)
{
    return {Printing::tr("Worksheet: %1").arg(headingOf(task.order)), task, true};
}

int PlannedSection::size() const
{
    const auto* task = std::get_if<Workshop::Task>(&source);
    return task != nullptr ? task->count
                           : static_cast<int>(std::get<std::vector<PuzzleState>>(source).size());
}

void BackIssues::add(const Gathered& issue)
{
    const Booklet& booklet = issue.booklet;
    ++count;
    lastNumber = booklet.numberOf(static_cast<int>(booklet.puzzles.size()) - 1);
    printed.insert(printed.end(), issue.made.begin(), issue.made.end());
    if (printed.size() > mostRemembered) {
        printed.erase(printed.begin(), printed.end() - mostRemembered);
    }
    unanswered.clear();
    if (booklet.options.answers == AnswerPlace::NextIssue) {
        for (const PrintedPuzzle& puzzle : booklet.puzzles) {
            unanswered.push_back({puzzle.state(), puzzle.exercise});
        }
    }
}

void Plan::follow(const BackIssues& issues, bool numbersGoOn)
{
    after = issues;
    firstNumber = numbersGoOn && issues.lastNumber < highestFirstNumber ? issues.lastNumber + 1 : 1;
}

std::optional<Gathered> Plan::gather(const ProgressReport& progress) const
{
    int total = 0;
    for (const PlannedSection& section : sections) {
        total += section.size();
    }
    int before = 0;
    const ProgressReport overall{
        [&](int done, int) { progress.show(std::min(before + done, total), total); }, progress.stop,
        progress.jobs};
    std::unordered_set<Fingerprint> old;
    if (after) {
        old.insert(after->printed.begin(), after->printed.end());
    }
    Workshop workshop(seed, progress.jobs, old);
    Gathered gathered;
    auto& [booklet, shortfalls, made] = gathered;
    booklet.firstNumber = firstNumber;
    booklet.issue = after ? after->count + 1 : 0;
    if (after && !after->unanswered.empty()) {
        shortfalls << addPreviousIssue(booklet, *after, progress);
    }
    for (const PlannedSection& section : sections) {
        shortfalls << (section.isNew() ? addNewSection(booklet, section, workshop, overall)
                                       : addGivenSection(booklet, section, overall));
        before += section.size();
        if (!progress(before, total)) {
            return std::nullopt;
        }
    }
    shortfalls.removeAll(QString());
    std::ranges::copy_if(workshop.seen(), std::back_inserter(made),
                         [&](Fingerprint each) { return !old.contains(each); });
    if (rising) {
        booklet.sortByDifficulty();
    }
    return gathered;
}

} // namespace tokisuji

#include "ui/print/contents.h"

#include "core/formats/library_line.h"
#include "core/play/puzzle_solutions.h"
#include "ui/print/on_threads.h"
#include "ui/text/orders.h"

#include <QDateTime>

#include <algorithm>

namespace tokisuji {

std::vector<int> addSection(Booklet& booklet, const QString& heading,
                            const std::vector<PuzzleState>& puzzles, const ProgressReport& progress)
{
    const int total = static_cast<int>(puzzles.size());
    std::vector<int> improper;
    booklet.puzzles.reserve(booklet.puzzles.size() + puzzles.size());
    const auto rate = [&](int index) -> std::optional<PrintedPuzzle> {
        const Solutions solutions = solutionsOf(puzzles[index], progress.stop);
        if (solutions.verdict() != Verdict::One || progress.stop.stop_requested()) {
            return std::nullopt;
        }
        return PrintedPuzzle(puzzles[index], solutions.found.front(), progress.stop);
    };
    makeOnThreads(total, progress, rate,
                  [&](int index, const std::optional<PrintedPuzzle>& puzzle) {
                      if (puzzle) {
                          booklet.puzzles.emplace_back(*puzzle).section =
                              static_cast<int>(booklet.headings.size());
                      } else {
                          improper.push_back(index);
                      }
                  });
    booklet.headings << heading;
    return improper;
}

Workshop::Ending addSection(Booklet& booklet, Workshop& workshop, const Workshop::Task& task,
                            const ProgressReport& progress)
{
    std::vector<PuzzleState> made;
    const Workshop::Ending ending =
        workshop.fill(task, {[&](const Grid& puzzle) { made.emplace_back(puzzle); },
                             [&](int done) { return progress(done, task.count); }});
    addSection(
        booklet, headingOf(task.order), made,
        {[&](int, int total) { progress.show(total, task.count); }, progress.stop, progress.jobs});
    return ending;
}

QString shortfallOf(const Booklet& booklet, const Workshop::Task& task)
{
    const auto made =
        std::ranges::count(booklet.puzzles, booklet.headings.size() - 1, &PrintedPuzzle::section);
    return Printing::tr("Time ran out, so the section “%1” has %2 of its %3 puzzles.")
        .arg(booklet.headings.last(), QString::number(made), QString::number(task.count));
}

QString keepInLibrary(const Booklet& booklet, const CollectionStore& collections)
{
    QStringList lines;
    for (const PrintedPuzzle& puzzle : booklet.puzzles) {
        lines << libraryLine(puzzle.state());
    }
    // A club prints the same title every week.
    QString title = booklet.title().simplified();
    if (booklet.firstNumber != 1) {
        //: A title; numbers such as "Nos. 13–24".
        title = Printing::tr("%1 (%2)").arg(title,
                                            booklet.numbersOf(0, static_cast<int>(lines.size())));
    }
    const QString name = Printing::tr("%1, printed %2")
                             .arg(title, QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm"));
    const CollectionId id = collections.add(name, lines);
    const std::vector<Collection> all = collections.all();
    const auto kept = std::ranges::find(all, id, &Collection::id);
    return kept != all.end() ? kept->name : name;
}

} // namespace tokisuji

#include "ui/print/booklet.h"

#include "core/hints/grade.h"

namespace tokisuji {
namespace {

int pagesFor(std::size_t puzzles, PerPage perPage)
{
    const int each = static_cast<int>(perPage);
    return (static_cast<int>(puzzles) + each - 1) / each;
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

PrintedPuzzle::PrintedPuzzle(const PuzzleState& start, const Grid& answer)
    : state(start), solution(answer), level(levelOf(start.givens))
{
}

QString Booklet::title() const
{
    return options.title.trimmed().isEmpty() ? Printing::tr("Number Place") : options.title;
}

int Booklet::puzzlePageCount() const
{
    return pagesFor(puzzles.size(), options.perPage);
}

int Booklet::pageCount() const
{
    return puzzlePageCount() + (options.answers ? pagesFor(puzzles.size(), answersPerPage) : 0);
}

} // namespace tokisuji

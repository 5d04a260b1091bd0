#include "ui/print/page_painter.h"

#include "ui/render/board_painter.h"
#include "ui/text/names.h"

#include <QPainter>

namespace tokisuji {
namespace {

/// Shrinks the text, and wraps it, until it fits.
void drawFitted(QPainter& painter, const QRectF& rect, const QString& text, QFont font,
                Qt::Alignment alignment)
{
    // Shaping swaps in ligatures and alternate digits, which Qt writes to a PDF with no character
    // behind them: they could not be searched or copied.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QTextOption option(alignment | Qt::AlignVCenter);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    painter.setFont(font);
    while (painter.boundingRect(rect, text, option).height() > rect.height() &&
           font.pixelSize() > 1) {
        font.setPixelSize(font.pixelSize() * 9 / 10);
        painter.setFont(font);
    }
    painter.drawText(rect, text, option);
}

void paintHeader(QPainter& painter, const QRectF& header, const QString& title,
                 const QString& section)
{
    const qreal height = header.height();
    const qreal sectionWidth = section.isEmpty() ? 0 : header.width() / 5;
    drawFitted(painter, header.adjusted(0, 0, -sectionWidth, 0), title,
               typeface(height * 0.52, QFont::Bold), Qt::AlignLeft);
    drawFitted(painter, header, section, typeface(height * 0.42), Qt::AlignRight);
    painter.fillRect(QRectF(header.bottomLeft(), QSizeF(header.width(), height / 70)),
                     paperTheme().rule);
}

Sheet answerSheetOf(const PrintedPuzzle& puzzle)
{
    return markedSheetOf(puzzle.state.givens, Position(puzzle.solution));
}

Sheet puzzleSheetOf(const PrintedPuzzle& puzzle, bool marks)
{
    if (marks) {
        return markedSheetOf(puzzle.state.givens, Position(puzzle.state));
    }
    PuzzleState unmarked = puzzle.state;
    unmarked.removed = {};
    return Sheet(unmarked);
}

void paintSlot(QPainter& painter, const PageLayout::Slot& slot, int number, const QString& level,
               const Sheet& sheet)
{
    const qreal height = slot.caption.height();
    drawFitted(painter, slot.caption, Printing::tr("No. %1").arg(number),
               typeface(height * 0.56, QFont::Bold), Qt::AlignLeft);
    drawFitted(painter, slot.caption, level, typeface(height * 0.48), Qt::AlignRight);
    paintBoard(painter, BoardLayout(slot.grid, BoardLayout::Coordinates::Hidden), {sheet},
               paperTheme());
}

} // namespace

void paintPage(QPainter& painter, const QRectF& page, const Booklet& booklet, int index)
{
    const bool answers = index >= booklet.puzzlePageCount();
    const PageLayout layout(page, answers ? answersPerPage : booklet.options.perPage);
    painter.setPen(paperTheme().ink);
    paintHeader(painter, layout.header, booklet.title(),
                answers ? Printing::tr("Answers") : QString());

    const int pageOfSection = answers ? index - booklet.puzzlePageCount() : index;
    int next = pageOfSection * static_cast<int>(layout.places.size());
    for (const PageLayout::Slot& slot : layout.places) {
        if (next == std::ssize(booklet.puzzles)) {
            break;
        }
        const PrintedPuzzle& puzzle = booklet.puzzles[next++];
        paintSlot(painter, slot, next, levelWithStars(puzzle.level),
                  answers ? answerSheetOf(puzzle) : puzzleSheetOf(puzzle, booklet.options.marks));
    }
    drawFitted(painter, layout.footer,
               Printing::tr("Page %1 of %2").arg(index + 1).arg(booklet.pageCount()),
               typeface(layout.footer.height() * 0.52), Qt::AlignHCenter);
}

} // namespace tokisuji

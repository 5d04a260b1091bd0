#include "ui/print/page_painter.h"

#include "core/model/design.h"
#include "ui/print/cover.h"
#include "ui/print/font_coverage.h"
#include "ui/print/introduction.h"
#include "ui/print/qr_code.h"
#include "ui/print/typesetting.h"
#include "ui/render/board_painter.h"

#include <QPainter>

namespace tokisuji {
namespace {

constexpr int pagesOnFoldedPaper = 4;

Sheet puzzleSheetOf(const PrintedPuzzle& puzzle, bool marks)
{
    if (marks || puzzle.needsMarks) {
        return markedSheetOf(puzzle.givens(), Position(puzzle.state()));
    }
    PuzzleState unmarked = puzzle.state();
    unmarked.removed = {};
    return Sheet(unmarked);
}

void paintPassages(QPainter& painter, const Page& page, WorkedSolutions& back)
{
    back.setter.beginPage();
    std::size_t next = page.passage;
    for (int puzzle = page.puzzle, left = page.count; left > 0; ++puzzle, next = 0) {
        const std::vector<Passage>& passages = back.passagesOf(puzzle, *page.ways);
        if (back.isStopped()) {
            return;
        }
        for (; next < passages.size() && left > 0; ++next, --left) {
            back.setter.draw(painter, passages[next], back.setter.place(passages[next]).value());
        }
    }
}

void paintCaption(QPainter& painter, const QRectF& rect, const Booklet& issue, int index)
{
    drawCaption(painter, rect, issue.numbersOf(index, 1), issue.puzzles[index].kindAndLevel(),
                rect.height() * 0.56);
}

/// To what the page needs and does not have. It may be empty.
QString pointerFrom(const Page& page, const PrintOptions& options)
{
    if (page.rulesOn.empty()) {
        return page.kind == Page::Kind::Puzzles && options.answers == AnswerPlace::NextIssue
                   ? Printing::tr("Answers: next issue")
                   : QString();
    }
    QStringList numbers;
    for (const int number : page.rulesOn) {
        numbers << QString::number(number);
    }
    //: %1 is one or more page numbers.
    return Printing::tr("Rules: page %1").arg(numbers.join(u", "));
}

} // namespace

PagePainter::PagePainter(const Booklet& booklet, const std::vector<Page>& pages,
                         const std::stop_token& stop)
    : booklet_(booklet), pages_(pages), layout_(booklet.options), stop_(stop),
      title_(withSquaresForMissing(booklet.title())),
      worked_(booklet, layout_, booklet.options, stop)
{
    if (booklet.previous) {
        previousWorked_.emplace(*booklet.previous, layout_, booklet.options, stop);
    }
}

int PagePainter::sheetCount() const
{
    const int pages = static_cast<int>(pages_.size());
    if (!booklet_.options.folded) {
        return pages;
    }
    // Anyone can see the outside of the back, so at least one blank page follows the answers.
    const int least = pages + (pages > 0 && pages_.back().givesAway() ? 1 : 0);
    return (least + pagesOnFoldedPaper - 1) / pagesOnFoldedPaper * 2;
}

void PagePainter::paintSheet(QPainter& painter, const QRectF& target, int sheet)
{
    const QSizeF size = sheetSizeOf(booklet_.options);
    const qreal scale = size.scaled(target.size(), Qt::KeepAspectRatio).width() / size.width();
    painter.save();
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-size.width() / 2, -size.height() / 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(paperTheme().ink);
    if (booklet_.options.folded) {
        // Of eight pages: 8 and 1, and on their back 2 and 7; then 6 and 3, and 4 and 5.
        const int partner = 2 * sheetCount() - 1 - sheet;
        paintPage(painter, sheet % 2 == 0 ? partner : sheet);
        painter.translate(layout_.page.width(), 0);
        paintPage(painter, sheet % 2 == 0 ? sheet : partner);
    } else {
        paintPage(painter, sheet);
    }
    painter.restore();
}

void PagePainter::paintPage(QPainter& painter, int index)
{
    if (index >= std::ssize(pages_)) {
        return;
    }
    const Page& page = pages_[index];
    if (page.kind == Page::Kind::Cover) {
        paintCover(painter, layout_, booklet_, title_, pages_);
        return;
    }
    paintFrame(painter, index);
    if (page.kind == Page::Kind::Introduction) {
        paintIntroduction(painter, layout_, booklet_.options,
                          booklet_.examples.at(booklet_.puzzles[page.puzzle].section), page.part,
                          stop_);
    } else if (page.kind == Page::Kind::Puzzles) {
        paintPuzzles(painter, page);
    } else if (page.kind == Page::Kind::Nudges) {
        paintNudges(painter, page);
    } else if (page.kind == Page::Kind::Answers) {
        paintAnswers(painter, page);
    } else {
        paintPassages(painter, page, page.looksBack ? *previousWorked_ : worked_);
    }
    const QRectF& footer = layout_.footer;
    const QFont font = typeface(layout_.textSize * 0.95);
    const qreal others = footer.width() * 0.68;
    if (booklet_.issue > 0) {
        drawFitted(painter, footer.adjusted(0, 0, -others, 0), booklet_.issueName(), font);
    }
    drawFitted(painter, footer, Printing::tr("Page %1 of %2").arg(index + 1).arg(pages_.size()),
               font, Qt::AlignHCenter);
    if (const QString pointer = pointerFrom(page, booklet_.options); !pointer.isEmpty()) {
        drawFitted(painter, footer.adjusted(others, 0, 0, 0), pointer, font, Qt::AlignRight);
    }
}

void PagePainter::paintFrame(QPainter& painter, int index) const
{
    const QRectF& header = layout_.header;
    const qreal size = header.height() / 2;
    const qreal taken =
        drawTitle(painter, header.adjusted(header.width() * 0.66, 0, 0, 0),
                  headingOf(booklet_, pages_[index]), typeface(size * 0.68), Qt::AlignRight);
    drawTitle(painter, header.adjusted(0, 0, taken > 0 ? -taken - size : 0, 0), title_,
              typeface(size, QFont::Bold));
    drawUnderline(painter, header);
}

void PagePainter::paintPuzzles(QPainter& painter, const Page& page) const
{
    const PrintOptions& options = booklet_.options;
    const PageLayout layout(options, needsOf(booklet_, page));
    if (!layout.rules.isNull()) {
        drawFitted(painter, layout.rules, booklet_.puzzles[page.puzzle].rulesToPrint(),
                   typeface(layout.textSize * 1.1), Qt::AlignHCenter);
    }
    if (options.fields) {
        const qreal width = layout_.fields.width();
        paintField(painter, layout_.fields.adjusted(0, 0, -width * 0.42, 0), Printing::tr("Name"));
        paintField(painter, layout_.fields.adjusted(width * 0.63, 0, 0, 0), Printing::tr("Date"));
    }
    for (int i = 0; i < page.count; ++i) {
        const PageLayout::Slot& slot = layout.puzzles[i];
        const PrintedPuzzle& puzzle = booklet_.puzzles[page.puzzle + i];
        paintCaption(painter, slot.caption, booklet_, page.puzzle + i);
        // Nudges and the answers to exercises speak of rows and columns by number.
        const auto coordinates = options.nudges || puzzle.exercise
                                     ? BoardLayout::Coordinates::Shown
                                     : BoardLayout::Coordinates::Hidden;
        paintBoard(painter, BoardLayout(puzzle.rules().side(), slot.grid, coordinates),
                   {puzzleSheetOf(puzzle, options.marks)}, gridThemeFor(options));
        if (!slot.rules.isNull() && page.statesRules[i]) {
            drawFitted(painter, slot.rules.adjusted(0, layout.textSize / 4, 0, 0),
                       puzzle.rulesToPrint(), typeface(layout.textSize * 0.9));
        }
        if (options.fields) {
            QRectF line = slot.time;
            line.setWidth(std::min(line.width(), 14 * layout_.textSize));
            paintField(painter, line, Printing::tr("Time"));
        }
        if (options.codes && !paintQrCode(painter, slot.code, qrTextOf(puzzle.givens()))) {
            drawFitted(painter, slot.code,
                       Printing::tr("This puzzle is too long for a QR code of this size."),
                       typeface(layout.textSize * 0.75));
        }
    }
}

void PagePainter::paintAnswers(QPainter& painter, const Page& page) const
{
    const Booklet& issue = page.issueIn(booklet_);
    for (int index = page.puzzle, place = 0; place < page.count; ++index) {
        const PrintedPuzzle& puzzle = issue.puzzles[index];
        if (puzzle.exercise) {
            continue;
        }
        const Rules& rules = puzzle.rules();
        Scene scene;
        scene.sheet.givens = puzzle.givens();
        scene.sheet.digits = puzzle.solution;
        // Grey would be taken for the sign of a rule.
        if (rules.design().rules.empty()) {
            scene.shaded = puzzle.givens().filledCells();
        }
        const PageLayout::Slot& slot = layout_.answers[place++];
        paintCaption(painter, slot.caption, issue, index);
        paintBoard(painter, BoardLayout(rules.side(), slot.grid, BoardLayout::Coordinates::Hidden),
                   scene, gridThemeFor(booklet_.options));
    }
}

void PagePainter::paintNudges(QPainter& painter, const Page& page) const
{
    PassageSetter setter = nudgeSetterFor(layout_, booklet_.options);
    for (const Passage& passage : page.nudges) {
        setter.draw(painter, passage, setter.place(passage).value());
    }
}

void PagePainter::paintField(QPainter& painter, const QRectF& rect, const QString& label) const
{
    const QRectF line = rect.adjusted(0, rect.height() - 1.6 * layout_.textSize, 0, 0);
    drawFitted(painter, line, label, typeface(layout_.textSize));
    drawUnderline(painter, line);
}

} // namespace tokisuji

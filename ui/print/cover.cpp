#include "ui/print/cover.h"

#include "ui/print/typesetting.h"
#include "ui/render/theme.h"

#include <QPainter>

#include <algorithm>

namespace tokisuji {
namespace {

struct ContentsLine {
    QString heading;
    int page = 0;
    /// The index of its first puzzle, and how many it has. A part of the back has none.
    int first = 0;
    int count = 0;
};

std::vector<ContentsLine> contentsOf(const Booklet& booklet, const std::vector<Page>& pages)
{
    const auto partOf = [&](const Page& page) {
        const bool isFront =
            page.kind == Page::Kind::Introduction || page.kind == Page::Kind::Puzzles;
        return std::tuple(isFront ? Page::Kind::Puzzles : page.kind, page.looksBack,
                          isFront ? booklet.puzzles[page.puzzle].section : 0);
    };
    std::vector<ContentsLine> lines;
    for (int index = 1; index < std::ssize(pages); ++index) {
        const Page& page = pages[index];
        if (partOf(page) != partOf(pages[index - 1])) {
            const QString heading = headingOf(booklet, page);
            lines.push_back(
                {heading.isEmpty() ? Printing::tr("Puzzles") : heading, index + 1, page.puzzle});
        }
        lines.back().count += page.kind == Page::Kind::Puzzles ? page.count : 0;
    }
    return lines;
}

/// A tile for each cell, dark where it is given, with wider joints between the boxes.
void paintEmblem(QPainter& painter, const QRectF& square, const Grid& givens)
{
    const Rules& rules = givens.rules();
    const int side = rules.side();
    const BoxShape box = rules.box().value_or(BoxShape{side, side});
    constexpr qreal joint = 0.12;
    constexpr qreal boxJoint = 0.2;
    const int mostJoints = side / std::min(box.height, box.width) - 1;
    const qreal pitch = square.width() / (side - joint + mostJoints * boxJoint);
    const auto offset = [&](int line, int boxLength) {
        const int boxesBefore = line / boxLength;
        const int fewerJoints = mostJoints - (side / boxLength - 1);
        return (line + (boxesBefore + fewerJoints / 2.0) * boxJoint) * pitch;
    };
    const Theme& theme = paperTheme();
    painter.save();
    painter.setPen(Qt::NoPen);
    for (const Cell cell : rules.cells()) {
        painter.setBrush(givens.at(cell) ? theme.faint : theme.tint(theme.faint));
        const QPointF corner = square.topLeft() + QPointF(offset(cell.column(), box.width),
                                                          offset(cell.row(), box.height));
        painter.drawRoundedRect(QRectF(corner, QSizeF(pitch, pitch) * (1 - joint)), pitch / 8,
                                pitch / 8);
    }
    painter.restore();
}

void paintContents(QPainter& painter, const QRectF& area, const Booklet& booklet,
                   const std::vector<ContentsLine>& lines, qreal pitch)
{
    const qreal width = area.width();
    const QFont font = typeface(pitch * 0.48);
    QRectF row(area.topLeft(), QSizeF(width, pitch));
    for (const ContentsLine& line : lines) {
        drawFitted(painter, row.adjusted(0, 0, -width * 0.46, 0), line.heading,
                   typeface(font.pixelSize(), QFont::Bold));
        if (line.count > 0) {
            drawFitted(painter, row.adjusted(width * 0.56, 0, -width * 0.13, 0),
                       booklet.numbersOf(line.first, line.count), font);
        }
        drawFitted(painter, row.adjusted(width * 0.87, 0, 0, 0), QString::number(line.page), font,
                   Qt::AlignRight);
        drawUnderline(painter, row);
        row.translate(0, pitch);
    }
}

} // namespace

void paintCover(QPainter& painter, const PageLayout& layout, const Booklet& booklet,
                const QString& title, const std::vector<Page>& pages)
{
    const qreal unit = layout.unit;
    const QRectF inner =
        layout.page.adjusted(12 * unit, 11 * unit, -12 * unit, -12 * unit) & layout.inner;
    QRectF head(inner.topLeft(), QSizeF(inner.width(), 26 * unit));
    drawTitle(painter, head, title, typeface(8.5 * unit, QFont::Bold), Qt::AlignHCenter);
    if (booklet.issue > 0) {
        const QRectF line(head.bottomLeft(), QSizeF(head.width(), 7 * unit));
        drawFitted(painter, line, booklet.issueName(), typeface(4.2 * unit), Qt::AlignHCenter);
        head |= line;
    }

    // The emblem gives way to a long list, and then the list shrinks.
    const std::vector<ContentsLine> lines = contentsOf(booklet, pages);
    const auto count = static_cast<qreal>(lines.size());
    const qreal gap = 7 * unit;
    const qreal room = inner.bottom() - head.bottom() - 1.5 * gap;
    const qreal pitch = std::min(2.5 * layout.textSize, (room - 20 * unit) / count);
    const qreal side = std::min(room - pitch * count, 56 * unit);
    const qreal top = head.bottom() + gap / 2 + (room - side - pitch * count) / 3;
    paintEmblem(painter, {inner.center().x() - side / 2, top, side, side},
                booklet.puzzles.front().givens());
    const qreal width = std::clamp(32 * layout.textSize, 56 * unit, inner.width());
    paintContents(painter, {inner.center().x() - width / 2, top + side + gap, width, pitch * count},
                  booklet, lines, pitch);
}

} // namespace tokisuji

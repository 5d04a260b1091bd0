#include "ui/print/passage.h"

#include "core/explain/explanation.h"
#include "ui/print/typesetting.h"
#include "ui/print/worksheet.h"
#include "ui/render/board_painter.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

#include <QPainter>

#include <algorithm>

namespace tokisuji {
namespace {

/// In text sizes.
constexpr qreal headingLines = 2.3;
constexpr qreal gapLines = 1.0;
constexpr qreal gutterLines = 2.2;

/// Three figures on a page that leaves their marks legible, else two.
qreal figureSideOn(const PageLayout& layout, bool largePrint)
{
    const int rows = layout.body.height() > 220 * millimetre && !largePrint ? 3 : 2;
    const qreal height = (layout.body.height() - (rows - 1) * gapLines * layout.textSize) / rows;
    return std::min(height - headingLines * layout.textSize - 1, layout.body.width() * 0.6);
}

/// Its marks are legible only across the whole page, with the words below.
bool hasLargeFigure(const Passage& passage)
{
    return passage.figure && passage.figure->rules().side() > classicSide;
}

} // namespace

Passage openingOf(const PrintedPuzzle& puzzle, int number)
{
    return {Printing::tr("No. %1").arg(number), puzzle.kindAndLevel()};
}

PassageSetter::PassageSetter(const PageLayout& layout, const PrintOptions& options, int columns)
    : layout_(layout), marks_(options.marks), theme_(figureThemeFor(options)), columns_(columns),
      width_((layout.body.width() - (columns - 1) * gutterLines * layout.textSize) / columns),
      figureSide_(figureSideOn(layout, options.largePrint))
{
}

std::vector<Passage> PassageSetter::workedSolution(const PrintedPuzzle& puzzle, const Steps& way,
                                                   int number, const std::stop_token& stop) const
{
    const Position start = puzzle.startOfSolution(marks_);
    std::vector<Passage> passages{openingOf(puzzle, number)};
    QString closing = Printing::tr("Singles finish the puzzle.");
    if (!puzzle.exercise) {
        Position position = start;
        std::size_t taken = 0;
        for (const std::size_t shown : shownStepsOf(way)) {
            QStringList lines;
            if (taken < shown) {
                lines << Printing::tr("Singles lead to this position.");
            }
            for (; taken < shown; ++taken) {
                apply(way[taken], position);
            }
            const Step& step = way[shown];
            addFigures(
                passages,
                {step.technique, position, framesOf(step, position, Telling::among(way, shown))},
                lines, number, stop);
            apply(way[taken++], position);
        }
    } else if (const std::optional<Step> step = exerciseStepOf(*puzzle.exercise, start, stop)) {
        addFigures(passages, {step->technique, start, framesOf(*step, start)}, {}, number, stop);
        closing = otherAnswersTo(*step, start, stop);
    }
    if (!passages.back().figure) {
        return {};
    }
    if (!closing.isEmpty()) {
        passages.back().text += u'\n' + closing;
    }
    return passages;
}

void PassageSetter::addFigures(std::vector<Passage>& passages, const KeyStep& step,
                               QStringList lines, int number, const std::stop_token& stop) const
{
    // A long argument goes on under a new figure when its words outgrow the last one.
    for (auto stage = step.frames.begin(); stage != step.frames.end() && !stop.stop_requested();
         lines.clear()) {
        Passage& passage = passages.back().figure ? passages.emplace_back() : passages.back();
        const auto first = stage;
        passage.title = (first == step.frames.begin() ? Printing::tr("Figure %1-%2: %3")
                                                      : Printing::tr("Figure %1-%2: %3, continued"))
                            .arg(QString::number(number), QString::number(passages.size()),
                                 nameOf(step.technique));
        const auto figure = std::make_shared<StepFigure>(step, std::span(first, 1));
        passage.figure = figure;
        do {
            lines << textOf({*stage++}, step.position.rules());
            passage.text = lines.join(u'\n');
        } while (stage != step.frames.end() &&
                 (stage + 1 == step.frames.end() ||
                  setWords(passage, layout_.textSize, nullptr, {}) < roomForWords(passage)));
        *figure = StepFigure(step, {first, stage});
    }
}

qreal PassageSetter::setWords(const Passage& passage, qreal size, QPainter* painter,
                              QPointF at) const
{
    const qreal side = figureSideOf(passage);
    const bool isBeside = passage.figure && !hasLargeFigure(passage);
    const qreal indent = isBeside ? side + layout_.textSize * 1.2 : 0;
    // Beside a figure the title is level with the top of the grid, which its coordinates push down.
    qreal top = side * (BoardLayout::coordinateShare + (isBeside ? 0 : 1));
    if (!passage.title.isEmpty()) {
        const TextBlock title(passage.title, typeface(size * 1.05, QFont::Bold), width_ - indent);
        if (painter != nullptr) {
            title.draw(*painter, at + QPointF(indent, top));
        }
        top += title.height() + size * 0.4;
    }
    const auto set = [&](const TextBlock& text, qreal left) {
        if (painter != nullptr) {
            text.draw(*painter, at + QPointF(left, top));
        }
        return top + text.height();
    };
    // A line or two would look lost under the figure, so they stay in their column.
    const qreal beside = side + size / 3 - top;
    const TextBlock column(passage.text, typeface(size), width_ - indent);
    if (!isBeside || column.height() <= beside + size * 5) {
        return set(column, indent);
    }
    return set(TextBlock(passage.text, typeface(size), width_, Qt::AlignLeft, {indent, beside}), 0);
}

qreal PassageSetter::figureSideOf(const Passage& passage) const
{
    if (hasLargeFigure(passage)) {
        return std::min(width_, layout_.body.height() * 0.68);
    }
    if (!passage.figure) {
        return 0;
    }
    // Sums and signs leave the marks less of each cell.
    const qreal roomy = std::min(layout_.body.width() * 0.6, layout_.body.height() * 0.44);
    return passage.figure->rules().hasClues() ? std::max(figureSide_, roomy) : figureSide_;
}

qreal PassageSetter::roomForWords(const Passage& passage) const
{
    return hasLargeFigure(passage)
               ? layout_.body.height() - headingHeight(passage) - 8 * layout_.textSize
               : figureSideOf(passage) - 3 * layout_.textSize;
}

qreal PassageSetter::headingHeight(const Passage& passage) const
{
    return passage.heading.isEmpty() ? 0 : headingLines * layout_.textSize;
}

qreal PassageSetter::heightOf(const Passage& passage) const
{
    const qreal words = setWords(passage, layout_.textSize, nullptr, {});
    return std::min(headingHeight(passage) + std::max(words, figureSideOf(passage)),
                    layout_.body.height());
}

void PassageSetter::beginPage()
{
    column_ = 0;
    used_ = 0;
}

std::optional<QRectF> PassageSetter::place(const Passage& passage)
{
    const qreal height = heightOf(passage);
    if (used_ + height > layout_.body.height()) {
        ++column_;
        used_ = 0;
    }
    if (column_ >= columns_) {
        return std::nullopt;
    }
    const QPointF offset(column_ * (width_ + gutterLines * layout_.textSize), used_);
    used_ += height + gapLines * layout_.textSize;
    return QRectF(layout_.body.topLeft() + offset, QSizeF(width_, height));
}

void PassageSetter::draw(QPainter& painter, const Passage& passage, QRectF place) const
{
    const bool fillsPage = place.height() >= layout_.body.height();
    if (!passage.heading.isEmpty()) {
        const QRectF heading(place.topLeft(), QSizeF(width_, headingHeight(passage) * 0.82));
        drawCaption(painter, heading, passage.heading, passage.level, layout_.textSize * 1.2);
        drawUnderline(painter, heading);
        place.setTop(place.top() + headingHeight(passage));
    }
    if (passage.figure) {
        const QRectF square(place.topLeft(), QSizeF(1, 1) * figureSideOf(passage));
        paintBoard(
            painter,
            BoardLayout(passage.figure->rules().side(), square, BoardLayout::Coordinates::Shown),
            passage.figure->scene(), theme_);
    }
    qreal size = layout_.textSize;
    while (fillsPage && setWords(passage, size, nullptr, {}) > place.height() + 1) {
        size *= 0.95;
    }
    setWords(passage, size, &painter, place.topLeft());
}

} // namespace tokisuji

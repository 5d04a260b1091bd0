#include "ui/print/introduction.h"

#include "ui/print/glossary.h"
#include "ui/print/key_steps.h"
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

struct Paragraph {
    QString heading;
    QString text;
};

/// Returns their height. They are drawn if there is a painter.
qreal setParagraphs(std::span<const Paragraph> paragraphs, qreal size, const QRectF& column,
                    QPainter* painter)
{
    qreal height = 0;
    const auto set = [&](const QString& text, const QFont& font) {
        const TextBlock block(text, font, column.width());
        if (painter != nullptr) {
            block.draw(*painter, column.topLeft() + QPointF(0, height));
        }
        height += block.height();
    };
    for (const auto& [heading, text] : paragraphs) {
        set(heading, typeface(size * 1.15, QFont::Bold));
        set(text, typeface(size));
        height += size * 0.8;
    }
    return height;
}

QString wordsFor(const KeyStep& step)
{
    QStringList sentences{textOf(step.frames, step.position.rules())};
    if (std::ranges::count(summaryOf(step.frames).parts, PartName::Next, &Part::name) > 0) {
        sentences << Printing::tr(
            "The cell that can then be filled is outlined, and is tagged “next” if there is room.");
    }
    return joinSentences(sentences);
}

QString taskAfter(const Step& step)
{
    return joinSentences(
        {Printing::tr("In each of the following grids, the next step is %1.")
             .arg(nameOf(step.technique)),
         step.place.empty()
             ? Printing::tr("Circle the pattern, and cross out the candidates that it rules out. A "
                            "grid may have several, and any one will do.")
             : Printing::tr("Find it, and write in the digit that it gives."),
         Printing::tr("You need not finish the grid.")});
}

} // namespace

void paintIntroduction(QPainter& painter, const PageLayout& layout, const PrintOptions& options,
                       const PrintedPuzzle& example, IntroductionPart part,
                       const std::stop_token& stop)
{
    const Technique technique = example.exercise.value();
    const Position position(example.state());
    const std::optional<Step> step = exerciseStepOf(technique, position, stop);
    if (!step) {
        return;
    }
    const KeyStep shown{technique, position, framesOf(*step, position)};
    const std::array idea{
        Paragraph{nameOf(technique), definitionOf(technique)},
        Paragraph{Printing::tr("The words used here"),
                  joinSentences(termsFor({technique}, houseKindsOf(position.rules())))},
        Paragraph{Printing::tr("How to find it"), adviceOn(technique)}};
    const std::array use{Paragraph{Printing::tr("In this example"), wordsFor(shown)},
                         Paragraph{Printing::tr("Your turn"), taskAfter(*step)}};
    const bool hasFigure = part != IntroductionPart::Idea;
    const auto above = std::span(idea).first(part == IntroductionPart::Example ? 0 : idea.size());
    const auto below = std::span(use).first(hasFigure ? use.size() : 0);

    // The words shrink until the figure has the room that its marks need.
    QRectF rest = layout.body;
    const qreal figureShare = example.isLarge() ? 0.55 : 0.4;
    const qreal leastSide = hasFigure ? rest.height() * figureShare : 0;
    qreal size = layout.textSize * (part == IntroductionPart::Example ? 1 : 1.15);
    const auto roomForFigure = [&] {
        return rest.height() - setParagraphs(above, size, rest, nullptr) -
               setParagraphs(below, size, rest, nullptr);
    };
    while (roomForFigure() < leastSide && size > 1) {
        size *= 0.95;
    }
    const qreal side = std::min(roomForFigure(), rest.width() * 0.8);
    rest.setTop(rest.top() + setParagraphs(above, size, rest, &painter));
    if (!hasFigure) {
        return;
    }
    paintBoard(painter,
               BoardLayout(position.rules().side(),
                           {rest.center().x() - side / 2, rest.top(), side, side},
                           BoardLayout::Coordinates::Shown),
               StepFigure(shown, shown.frames).scene(), figureThemeFor(options));
    setParagraphs(below, size, rest.adjusted(0, side + size * 0.8, 0, 0), &painter);
}

} // namespace tokisuji

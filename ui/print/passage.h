#pragma once

#include "ui/print/key_steps.h"
#include "ui/print/page_layout.h"

class QPainter;

namespace tokisuji {

/// Something at the back of a booklet that is never split between pages: a nudge, or a figure with
/// its words.
struct Passage {
    /// The puzzle's number and level, on its first passage.
    QString heading{};
    QString level{};
    std::shared_ptr<const StepFigure> figure{};
    /// The figure's number and technique.
    QString title{};
    QString text{};
};

/// A puzzle's first passage, as yet without words.
Passage openingOf(const PrintedPuzzle& puzzle, int number);

/// Makes, measures and draws passages for columns of one size.
class PassageSetter {
public:
    PassageSetter(const PageLayout& layout, const PrintOptions& options, int columns);

    /// Along `way`. An exercise needs none, and gets only its one step.
    std::vector<Passage> workedSolution(const PrintedPuzzle& puzzle, const Steps& way, int number,
                                        const std::stop_token& stop) const;

    /// Starts again at the top of a page.
    void beginPage();
    /// Takes the next place on the page, or none if the passage does not fit. It always fits on an
    /// empty page.
    std::optional<QRectF> place(const Passage& passage);
    void draw(QPainter& painter, const Passage& passage, QRectF place) const;

private:
    /// `lines` come before the step's own words.
    void addFigures(std::vector<Passage>& passages, const KeyStep& step, QStringList lines,
                    int number, const std::stop_token& stop) const;
    /// The words are drawn if there is a painter.
    qreal setWords(const Passage& passage, qreal size, QPainter* painter, QPointF at) const;
    qreal figureSideOf(const Passage& passage) const;
    /// The height of the words that can go with the passage's figure.
    qreal roomForWords(const Passage& passage) const;
    qreal heightOf(const Passage& passage) const;
    qreal headingHeight(const Passage& passage) const;

    const PageLayout& layout_;
    bool marks_;
    Theme theme_;
    int columns_;
    qreal width_;
    qreal figureSide_;
    int column_ = 0;
    qreal used_ = 0;
};

} // namespace tokisuji

#pragma once

#include "ui/render/canvas.h"

#include <vector>

namespace tokisuji {

/// Writes many numbers as Canvas::drawNumber() would. A PDF spends most of its time and size on the
/// start of each piece of text, so there all digits of one font and colour become one piece.
class NumberRuns {
public:
    explicit NumberRuns(const Canvas& canvas) : canvas_(canvas) {}

    void add(int number, QPointF centre, const QFont& font, const QColor& colour);
    /// Nothing may be drawn over a number before this.
    void finish();

private:
    struct Run {
        QFont font;
        QColor colour;
        QString digits{};
        QList<QPointF> centres{};
    };

    const Canvas& canvas_;
    std::vector<Run> runs_;
};

} // namespace tokisuji

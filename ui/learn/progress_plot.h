#pragma once

#include "core/learn/standing.h"
#include "ui/render/theme.h"

#include <QWidget>

namespace tokisuji {

/// Answers over time, as stacked bars: unaided, helped and missed.
class ProgressPlot : public QWidget {
    Q_OBJECT

public:
    static constexpr int barCount = 28;
    /// By Score.
    using Bar = std::array<int, 3>;

    explicit ProgressPlot(const Theme& theme);

    /// A bar covers as many days as it takes to reach back to the first answer.
    void display(std::span<const DatedAnswer> answers, Day today);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QBrush brushOf(Score score) const;
    void paintKey(QPainter& painter) const;
    void paintBars(QPainter& painter, const QRectF& area) const;

    Theme theme_;
    /// The latest comes last.
    std::array<Bar, barCount> bars_{};
    Day today_{};
    int daysInBar_ = 1;
};

} // namespace tokisuji

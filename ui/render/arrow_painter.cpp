#include "ui/render/arrow_painter.h"

#include <QPainterPath>

#include <algorithm>
#include <limits>

namespace tokisuji {
namespace {

struct Curve {
    QPointF start;
    QPointF control;
    QPointF end;

    QPointF at(qreal t) const
    {
        return (1 - t) * (1 - t) * start + 2 * t * (1 - t) * control + t * t * end;
    }
};

QPointF stepTowards(QPointF from, QPointF to, qreal length)
{
    return from + (to - from) * (length / std::max(QLineF(from, to).length(), length));
}

/// How much a curve runs over what is written on the board.
qreal clutterOf(const Curve& curve, const Canvas& canvas, const Arrow& arrow, qreal radius)
{
    const Sheet& sheet = canvas.scene.sheet;
    const int samples =
        2 + static_cast<int>(QLineF(curve.start, curve.end).length() / (radius / 2));
    qreal clutter = 0;
    for (int i = 1; i < samples; ++i) {
        const QPointF point = curve.at(static_cast<qreal>(i) / samples);
        const std::optional<Candidate> place = canvas.layout.markAt(point, sheet);
        if (!place) {
            clutter += canvas.layout.cellAt(point) ? 0 : 4;
        } else if (sheet.digits.at(place->cell())) {
            clutter +=
                QLineF(point, canvas.layout.cellRect(place->cell()).center()).length() < 2 * radius
                    ? 0.2
                    : 0;
        } else if (*place != arrow.from && *place != arrow.to &&
                   sheet.marks(place->cell()).contains(place->digit())) {
            clutter +=
                std::max(
                    0.0,
                    1 - QLineF(point, canvas.layout.markRect(*place, sheet).center()).length() /
                            radius) *
                2;
        }
    }
    return clutter;
}

Curve clearestCurve(const Canvas& canvas, const Arrow& arrow, qreal radius)
{
    const QLineF line(canvas.layout.markRect(arrow.from, canvas.scene.sheet).center(),
                      canvas.layout.markRect(arrow.to, canvas.scene.sheet).center());
    const QLineF normal = line.normalVector().unitVector();
    Curve best{};
    qreal least = std::numeric_limits<qreal>::max();
    for (const qreal bend : {0.0, 2.2, -2.2, 3.5, -3.5, 5.0, -5.0, 7.0, -7.0}) {
        const Curve curve{line.p1(),
                          line.center() + QPointF(normal.dx(), normal.dy()) * bend * radius,
                          line.p2()};
        // Neighbouring marks leave no room for a straight arrow.
        const bool cramped = line.length() + 2 * std::abs(bend) * radius < 8 * radius;
        const qreal cost =
            clutterOf(curve, canvas, arrow, radius) + std::abs(bend) * 0.12 + (cramped ? 9 : 0);
        if (cost < least) {
            least = cost;
            best = curve;
        }
    }
    return {stepTowards(best.start, best.control, radius), best.control,
            stepTowards(best.end, best.control, radius)};
}

CandidateSet marksNear(const Curve& curve, const Canvas& canvas, qreal radius)
{
    const Sheet& sheet = canvas.scene.sheet;
    const int samples =
        2 + static_cast<int>(QLineF(curve.start, curve.end).length() / (radius / 2));
    CandidateSet close;
    for (int i = 0; i <= samples; ++i) {
        for (const QPointF side :
             {QPointF(-1, -1), QPointF(1, -1), QPointF(-1, 1), QPointF(1, 1)}) {
            const QPointF point = curve.at(static_cast<qreal>(i) / samples) + side * radius / 3;
            if (const std::optional<Candidate> mark = canvas.layout.markAt(point, sheet)) {
                close.insert(*mark);
            }
        }
    }
    return close;
}

QPen penOf(Stroke stroke, const Theme& theme, qreal radius)
{
    QPen pen(theme.accent, radius * 0.2, Qt::SolidLine, Qt::FlatCap);
    if (stroke == Stroke::Weak) {
        pen = {theme.blocker, radius * 0.15, Qt::SolidLine, Qt::FlatCap};
        pen.setDashPattern({3, 2.2});
    } else if (stroke == Stroke::Sight) {
        pen = {theme.removal, radius * 0.2, Qt::SolidLine, Qt::RoundCap};
        pen.setDashPattern({0.1, 2.2});
    }
    return pen;
}

} // namespace

CandidateSet paintArrows(const Canvas& canvas)
{
    const qreal radius = canvas.layout.cellSide() * (canvas.layout.marksAcross() > 3 ? 0.12 : 0.15);
    QPainter& painter = canvas.painter;
    CandidateSet crossed;
    for (const Arrow& arrow : canvas.scene.figure.arrows) {
        const Curve curve = clearestCurve(canvas, arrow, radius);
        crossed |= marksNear(curve, canvas, radius);
        const QPen pen = penOf(arrow.stroke, canvas.theme, radius);
        const bool headed = arrow.stroke != Stroke::Link && arrow.stroke != Stroke::Sight;
        const QPointF neck =
            headed ? stepTowards(curve.end, curve.control, radius * 0.8) : curve.end;
        QPainterPath path(curve.start);
        path.quadTo(curve.control, neck);
        painter.strokePath(path, pen);
        if (!headed) {
            continue;
        }

        const QPointF along = curve.end - neck;
        const QPointF across = QPointF(-along.y(), along.x()) * 0.45;
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        painter.drawPolygon(QPolygonF{curve.end, neck + across, neck - across});
    }
    return crossed;
}

} // namespace tokisuji

#include "ui/render/cell_painter.h"

#include "ui/render/line_painter.h"
#include "ui/render/number_runs.h"

#include <QPainterPath>

#include <array>
#include <ranges>

namespace tokisuji {
namespace {

constexpr qreal digitShare = 0.56;

std::optional<QColor> backgroundOf(const Scene& scene, const Theme& theme, Cell cell)
{
    const Figure& figure = scene.figure;
    if (scene.errors.contains(cell) || figure.mistakes.contains(cell)) {
        return theme.tint(theme.mistake);
    }
    if (cellsOf(figure.placed).contains(cell)) {
        return theme.tint(theme.placement);
    }
    for (const Part& part : figure.parts) {
        if (part.cells.contains(cell)) {
            return theme.tint(theme.colourOf(part.role));
        }
    }
    if (figure.pattern.contains(cell)) {
        return theme.tint(theme.accent);
    }
    if (figure.focus.intersects(scene.sheet.rules().housesOf(cell))) {
        return theme.tint(theme.focus);
    }
    for (const Band& band : figure.bands | std::views::reverse) {
        if (scene.sheet.rules().cellsOf(band.house).contains(cell)) {
            return theme.tint(theme.colourOf(band.role), 0.6F);
        }
    }
    if (const ColourSet colours = scene.sheet.notes[cell].colours; !colours.empty()) {
        return theme.paint(colours.first());
    }
    if (scene.selection.contains(cell)) {
        return theme.tint(theme.accent);
    }
    if (scene.filter.intersects(scene.sheet.marks(cell))) {
        return theme.tint(theme.placement, 0.8F);
    }
    if (scene.twoCandidates.contains(cell)) {
        return theme.tint(theme.placement, 0.7F);
    }
    if (scene.peers.contains(cell)) {
        return theme.tint(theme.faint, 0.42F);
    }
    if (scene.solid.contains(cell)) {
        return theme.tint(theme.accent, 3.5F);
    }
    if (scene.shaded.contains(cell)) {
        return theme.tint(theme.faint);
    }
    return std::nullopt;
}

/// A disc round a digit is smaller among clues, so that it covers no sum, sign or bulb.
qreal discScaleOf(const Canvas& canvas)
{
    return canvas.layout.cellSide() * (canvas.rules().hasClues() ? 0.82 : 1);
}

void clearLineBehind(const Canvas& canvas, Candidate written, QPointF centre, const QFont& font)
{
    if (hasFineLine(canvas.rules(), written.cell())) {
        canvas.drawHalo(written.digit().value(), centre, font,
                        backgroundOf(canvas.scene, canvas.theme, written.cell())
                            .value_or(canvas.theme.surface));
    }
}

void paintWavyUnderline(const Canvas& canvas, const QRectF& cell)
{
    constexpr int waves = 6;
    const qreal step = cell.width() * 0.09;
    const qreal rise = step * (canvas.rules().hasClues() ? 2.2 : 1.5);
    QPainterPath path(QPointF(cell.center().x() - step * waves / 2, cell.bottom() - rise));
    for (int i = 0; i < waves; ++i) {
        const QPointF from = path.currentPosition();
        path.quadTo(from + QPointF(step / 2, (i % 2 == 0 ? 0.7 : -0.7) * step),
                    from + QPointF(step, 0));
    }
    canvas.painter.strokePath(path, QPen(canvas.theme.mistake, cell.width() / 36));
}

void paintBlockerRing(const Canvas& canvas, const QRectF& cell)
{
    const Theme& theme = canvas.theme;
    canvas.drawDisc(cell.center(), discScaleOf(canvas) * 0.39, theme.tint(theme.blocker, 0.6F),
                    QPen(theme.blocker, cell.width() / 32));
}

void paintDigit(const Canvas& canvas, NumberRuns& numbers, Cell cell, Digit digit)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const QRectF rect = layout.cellRect(cell);
    const bool given = scene.sheet.givens.at(cell).has_value();
    const bool wrong = scene.errors.contains(cell) || scene.figure.mistakes.contains(cell);
    // The largest digits would reach the sums and signs.
    const qreal scale = std::min(theme.digitScale, canvas.rules().hasClues() ? 1.15 : 2);
    QFont font = boardFace(rect.height() * digitShare * scale, given ? QFont::Bold : QFont::Normal);
    font.setItalic(scene.supposed.contains(cell));
    if (scene.figure.blockers.contains(cell)) {
        paintBlockerRing(canvas, rect);
    } else if (scene.highlights(digit) && !scene.selection.contains(cell)) {
        canvas.drawDisc(rect.center(), discScaleOf(canvas) * 0.39, theme.tint(theme.accent, 1.3F));
    } else {
        clearLineBehind(canvas, Candidate::of(digit, cell), rect.center(), font);
    }
    const QColor own = scene.supposed.contains(cell) ? theme.third : theme.accent;
    const QColor players = wrong ? theme.mistake : own;
    numbers.add(digit.value(), rect.center(), font, given ? theme.ink : players);
    if (wrong) {
        paintWavyUnderline(canvas, rect);
    }
}

void paintTrialDigit(const Canvas& canvas, Candidate trial)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const QRectF rect = layout.cellRect(trial.cell());
    const bool blocks = scene.figure.blockers.contains(trial.cell());
    const QColor tried = scene.supposed.contains(trial.cell()) ? theme.third : theme.placement;
    const QColor colour = blocks ? theme.blocker : tried;
    canvas.drawDisc(rect.center(), discScaleOf(canvas) * 0.36, theme.surface,
                    QPen(colour, rect.width() / 36, Qt::DashLine));
    canvas.drawNumber(trial.digit().value(), rect.center(), boardFace(rect.height() * digitShare),
                      colour);
}

/// Crowded marks fill their places, and every other one is tinted, or 10 11 12 would read as one
/// number.
void paintPlainMark(const Canvas& canvas, NumberRuns& numbers, Candidate mark, qreal size,
                    bool isCrowded)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const QPointF centre = layout.markRect(mark, scene.sheet).center();
    const qreal room = layout.markSide(mark.cell(), scene.sheet);
    const QFont font = boardFace(isCrowded ? room * 1.1 : size);
    const QColor crowded = mark.digit().value() % 2 == 0 ? theme.accent : theme.ink;
    clearLineBehind(canvas, mark, centre, font);
    numbers.add(mark.digit().value(), centre, font, isCrowded ? crowded : theme.faint);
}

void paintMark(const Canvas& canvas, NumberRuns& numbers, Candidate mark, bool isCrossed)
{
    const auto& [painter, layout, scene, theme] = canvas;
    const QPointF centre = layout.markRect(mark, scene.sheet).center();
    const qreal room = layout.markSide(mark.cell(), scene.sheet);
    const qreal radius = room * 0.49;
    // Small boards give their marks more of the cell, to keep them legible.
    const bool isCrowded = canvas.rules().side() > classicSide && room < 14;
    const qreal onScreen = room < 18 ? 0.86 : 0.76;
    const qreal size = room * (theme.fullSizeMarks || isCrowded ? 0.94 : onScreen);
    const auto write = [&](const QColor& colour, QFont::Weight weight) {
        canvas.drawNumber(mark.digit().value(), centre, boardFace(size, weight), colour);
    };
    if (scene.figure.struck.contains(mark)) {
        canvas.drawDisc(centre, radius, theme.tint(theme.removal, 1.2F));
        write(theme.removal, QFont::Bold);
        const QPointF reach(radius * 0.82, -radius * 0.82);
        painter.setPen(QPen(theme.removal, radius / 6.5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - reach, centre + reach);
    } else if (const bool filled = scene.figure.boxed.contains(mark);
               filled || scene.figure.framed.contains(mark)) {
        const QPointF half(radius * 0.85, radius * 0.85);
        painter.setPen(QPen(theme.placement, radius / 7));
        painter.setBrush(filled ? theme.placement : theme.surface);
        painter.drawRoundedRect(QRectF(centre - half, centre + half), radius / 6, radius / 6);
        write(filled ? theme.surface : theme.placement, QFont::Bold);
    } else if (scene.figure.ringed.contains(mark) && !scene.figure.circled.contains(mark)) {
        canvas.drawDisc(centre, radius * 0.94, theme.surface, QPen(theme.blocker, radius / 7));
        write(theme.blocker, QFont::Bold);
    } else if (scene.figure.circled.contains(mark)) {
        canvas.drawDisc(centre, radius, theme.accent);
        write(theme.surface, QFont::Bold);
    } else if (scene.figure.possible.contains(mark)) {
        canvas.drawDisc(centre, radius * 1.02, theme.surface, QPen(theme.accent, radius / 9));
        canvas.drawDisc(centre, radius * 0.8, theme.tint(theme.accent),
                        QPen(theme.accent, radius / 12));
        write(theme.accent, QFont::Bold);
    } else if (const auto colour = scene.sheet.notes[mark.cell()].markColours[mark.digit()]) {
        canvas.drawDisc(centre, radius, theme.paint(*colour));
        canvas.drawDisc(centre, radius, theme.texture(*colour), QPen(theme.faint, radius / 12));
        write(theme.ink, scene.highlights(mark.digit()) ? QFont::Bold : QFont::Normal);
    } else if (scene.highlights(mark.digit())) {
        canvas.drawDisc(centre, radius, theme.tint(theme.accent, 1.5F));
        write(theme.ink, QFont::Bold);
    } else {
        if (isCrossed) {
            // An arrow that cannot go round passes behind.
            canvas.drawDisc(centre, room * 0.35,
                            backgroundOf(scene, theme, mark.cell()).value_or(theme.surface));
        }
        paintPlainMark(canvas, numbers, mark, size, isCrowded);
    }
}

/// In the corners, then the edges. Above ordinary marks they run along the top instead.
void paintCornerMarks(const Canvas& canvas, Cell cell)
{
    static constexpr std::array<QPointF, 9> spots{
        {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}};
    const auto& [painter, layout, scene, theme] = canvas;
    const DigitSet digits = scene.sheet.cornerMarks(cell);
    const bool inRow = !scene.sheet.marks(cell).empty() || digits.size() > std::ssize(spots);
    const QRectF room = layout.writingRect(cell, canvas.rules());
    const qreal side = room.height();
    const qreal pitch = std::min(0.17, 0.8 / std::max(1, digits.size()));
    QFont font = boardFace(side * (inRow ? pitch * 1.3 : 0.25), QFont::Bold);
    font.setItalic(true);
    int slot = 0;
    for (const Digit digit : digits) {
        const QPointF offset = inRow ? QPointF(-0.36 + slot * pitch, -0.34) : spots.at(slot) * 0.32;
        const QPointF centre =
            room.center() + QPointF(offset.x() * room.width(), offset.y() * side);
        if (scene.highlights(digit)) {
            canvas.drawDisc(centre, font.pixelSize() * 0.58, theme.tint(theme.accent, 1.5F));
        } else {
            clearLineBehind(canvas, Candidate::of(digit, cell), centre, font);
        }
        canvas.drawNumber(digit.value(), centre, font, theme.accent);
        ++slot;
    }
}

void paintFoldedCorner(const Canvas& canvas, const QRectF& cell)
{
    const qreal side = cell.width() * 0.15;
    const QPointF tip = cell.topRight();
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.theme.placement);
    canvas.painter.drawPolygon(QPolygonF{tip, tip - QPointF(side, 0), tip + QPointF(0, side)});
}

void paintCellContent(const Canvas& canvas, NumberRuns& numbers, Cell cell,
                      const CandidateSet& crossed)
{
    const Scene& scene = canvas.scene;
    if (const CandidateSet trial = within(scene.figure.trial, {cell}); !trial.empty()) {
        paintTrialDigit(canvas, trial.first());
    } else if (const std::optional<Digit> digit = scene.sheet.digits.at(cell)) {
        paintDigit(canvas, numbers, cell, *digit);
    } else if (const CandidateSet placed = within(scene.figure.placed, {cell}); !placed.empty()) {
        const QRectF rect = canvas.layout.cellRect(cell);
        const Theme& theme = canvas.theme;
        // With no colour of its own, the new digit would pass for a given.
        const bool reversed = theme.placement == theme.ink;
        if (reversed) {
            canvas.drawDisc(rect.center(), discScaleOf(canvas) * 0.41, theme.placement);
        } else if (scene.figure.blockers.contains(cell)) {
            paintBlockerRing(canvas, rect);
        }
        canvas.drawNumber(placed.first().digit().value(), rect.center(),
                          boardFace(rect.height() * digitShare, QFont::Bold),
                          reversed ? theme.surface : theme.placement);
    } else {
        for (const Digit marked : scene.sheet.marks(cell)) {
            const Candidate mark = Candidate::of(marked, cell);
            paintMark(canvas, numbers, mark, crossed.contains(mark));
        }
        paintCornerMarks(canvas, cell);
    }
}

} // namespace

void paintCellBackground(const Canvas& canvas, Cell cell)
{
    const QRectF rect = canvas.layout.cellRect(cell);
    if (const std::optional<QColor> colour = backgroundOf(canvas.scene, canvas.theme, cell)) {
        canvas.painter.fillRect(rect, *colour);
    }
    const ColourSet colours = canvas.scene.sheet.notes[cell].colours;
    QRectF stripe(rect.topLeft(),
                  QSizeF(rect.width() / std::max(1, colours.size()), rect.height()));
    for (const Colour colour : colours) {
        if (colour != colours.first()) {
            canvas.painter.fillRect(stripe, canvas.theme.paint(colour));
        }
        canvas.painter.fillRect(stripe, canvas.theme.texture(colour));
        stripe.translate(stripe.width(), 0);
    }
    if (canvas.scene.twoCandidates.contains(cell)) {
        paintFoldedCorner(canvas, rect);
    }
}

void paintCellContents(const Canvas& canvas, const CandidateSet& crossed)
{
    NumberRuns numbers(canvas);
    for (const Cell cell : canvas.rules().cells()) {
        paintCellContent(canvas, numbers, cell, crossed);
    }
    numbers.finish();
}

} // namespace tokisuji

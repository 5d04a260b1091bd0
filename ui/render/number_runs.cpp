#include "ui/render/number_runs.h"

#include <QGlyphRun>
#include <QPaintEngine>
#include <QRawFont>

#include <algorithm>

namespace tokisuji {

void NumberRuns::add(int number, QPointF centre, const QFont& font, const QColor& colour)
{
    // An SVG would get outlines for glyphs, and its text is to stay text.
    if (number > classicSide || canvas_.painter.paintEngine()->type() != QPaintEngine::Pdf) {
        canvas_.drawNumber(number, centre, font, colour);
        return;
    }
    const auto known = std::ranges::find_if(
        runs_, [&](const Run& run) { return run.colour == colour && run.font == font; });
    Run& run = known != runs_.end() ? *known : runs_.emplace_back(Run{font, colour});
    run.digits += QChar(u'0' + number);
    run.centres << centre;
}

void NumberRuns::finish()
{
    for (const Run& run : std::exchange(runs_, {})) {
        const QRawFont font = QRawFont::fromFont(run.font);
        const QList<quint32> glyphs = font.glyphIndexesForString(run.digits);
        const QList<QPointF> advances = font.advancesForGlyphIndexes(glyphs);
        QList<QPointF> baselines = run.centres;
        for (qsizetype i = 0; i < baselines.size(); ++i) {
            const QPointF toBaseline(-advances[i].x(), font.capHeight());
            // A whole number of the printer's dots takes a third of the characters.
            baselines[i] = (baselines[i] + toBaseline / 2).toPoint();
        }
        QGlyphRun text;
        text.setRawFont(font);
        text.setGlyphIndexes(glyphs);
        text.setPositions(baselines);
        canvas_.painter.setPen(run.colour);
        canvas_.painter.drawGlyphRun({}, text);
    }
}

} // namespace tokisuji

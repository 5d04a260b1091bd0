#include "ui/print/typesetting.h"

#include "ui/print/page_layout.h"
#include "ui/render/theme.h"
#include "ui/text/line_breaks.h"

#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

/// Narrows the line until it ends where it may. Joiners would do the same, but they would spoil the
/// text of a PDF for searching.
void fitLine(QTextLine& line, const QString& text, qreal width, int letterSize)
{
    constexpr int longestName = 10;
    // Whole letters can step over every break in a list of cells, whose digits are half as wide.
    for (const qreal start : {0.0, 0.5}) {
        for (int letters = 0; letters <= longestName && letters * letterSize < width / 2;
             ++letters) {
            line.setLineWidth(width - (start + letters) * letterSize);
            if (mayBreakAt(text, line.textStart() + line.textLength())) {
                return;
            }
        }
    }
    line.setLineWidth(width);
}

/// Each letter is one glyph whatever its neighbours, so shaping could only add ornaments.
bool standsAlone(QChar letter)
{
    constexpr std::array scripts{QChar::Script_Common, QChar::Script_Latin, QChar::Script_Han,
                                 QChar::Script_Hiragana, QChar::Script_Katakana};
    return std::ranges::count(scripts, letter.script()) > 0 && !letter.isMark() &&
           !letter.isSurrogate() && letter.category() != QChar::Other_Format;
}

} // namespace

TextBlock::TextBlock(const QString& text, const QFont& font, qreal width, Qt::Alignment alignment,
                     QSizeF obstacle)
{
    // Those ornaments are ligatures and alternate digits, which Qt writes to a PDF with no
    // character behind them: they could not be searched or copied.
    QFont plain = font;
    if (std::ranges::all_of(text, standsAlone)) {
        plain.setStyleStrategy(QFont::PreferNoShaping);
    }
    plain.setHintingPreference(QFont::PreferNoHinting);
    QTextOption option(alignment | Qt::AlignAbsolute);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout_.setText(QString(text).replace(u'\n', QChar::LineSeparator).replace(u'\t', u' '));
    layout_.setFont(plain);
    layout_.setTextOption(option);
    layout_.setCacheEnabled(true);

    const qreal pitch = font.pixelSize() * (font.bold() ? 1.3 : 1.55);
    layout_.beginLayout();
    for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
        const qreal indent = height_ < obstacle.height() ? obstacle.width() : 0;
        fitLine(line, layout_.text(), width - indent, font.pixelSize());
        line.setPosition({indent, height_ + (pitch - line.height()) / 2});
        height_ += pitch;
        width_ = std::max(width_, line.naturalTextWidth());
    }
    layout_.endLayout();
}

qreal drawFitted(QPainter& painter, const QRectF& rect, const QString& text, QFont font,
                 Qt::Alignment alignment)
{
    for (;; font.setPixelSize(font.pixelSize() * 15 / 16)) {
        const TextBlock block(text, font, rect.width(), alignment);
        if (block.height() <= rect.height() || font.pixelSize() == 1) {
            block.draw(painter, rect.topLeft() + QPointF(0, (rect.height() - block.height()) / 2));
            return block.width();
        }
    }
}

qreal drawTitle(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                Qt::Alignment alignment)
{
    const auto drawShrunk = [&](const QString& lines, qreal leastScale) -> std::optional<qreal> {
        const qreal natural = TextBlock(lines, font, 10 * rect.width()).width();
        const qreal scale = std::min(1.0, 0.98 * rect.width() / std::max(natural, 1.0));
        if (scale < leastScale) {
            return std::nullopt;
        }
        return drawFitted(painter, rect, lines, typeface(font.pixelSize() * scale, font.weight()),
                          alignment);
    };
    if (const std::optional<qreal> width = drawShrunk(text, 0.65)) {
        return *width;
    }
    static const QRegularExpression japaneseGap(QStringLiteral("\u3000|(?<=[^\u3000])(?=（)"));
    if (const std::optional<qreal> width =
            drawShrunk(QString(text).replace(japaneseGap, "\n"), 0.5)) {
        return *width;
    }
    return drawFitted(painter, rect, text, font, alignment);
}

void drawCaption(QPainter& painter, const QRectF& rect, const QString& left, const QString& right,
                 qreal size)
{
    const qreal taken = drawFitted(painter, rect, left, typeface(size, QFont::Bold)) + size / 2;
    drawTitle(painter, rect.adjusted(taken, 0, 0, 0), right, typeface(size * 0.82), Qt::AlignRight);
}

void drawUnderline(QPainter& painter, const QRectF& rect)
{
    painter.fillRect(QRectF(rect.bottomLeft(), QSizeF(rect.width(), millimetre / 5)),
                     paperTheme().rule);
}

} // namespace tokisuji

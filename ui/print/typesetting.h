#pragma once

#include <QFont>
#include <QRectF>
#include <QTextLayout>

class QPainter;

/// Text on paper. It is always plain text, printed as it was typed.
namespace tokisuji {

class TextBlock {
public:
    /// The lines go round `obstacle`, which stands in the top left corner.
    TextBlock(const QString& text, const QFont& font, qreal width,
              Qt::Alignment alignment = Qt::AlignLeft, QSizeF obstacle = {0, 0});

    qreal height() const { return height_; }
    /// Of the longest line.
    qreal width() const { return width_; }
    void draw(QPainter& painter, QPointF topLeft) const { layout_.draw(&painter, topLeft); }

private:
    QTextLayout layout_;
    qreal height_ = 0;
    qreal width_ = 0;
};

/// Wraps the text and shrinks it until it fits, and centres it from top to bottom. Returns the
/// width that it took.
qreal drawFitted(QPainter& painter, const QRectF& rect, const QString& text, QFont font,
                 Qt::Alignment alignment = Qt::AlignLeft);

/// The same, but smaller rather than wrapped while that keeps it above half its size. Japanese may
/// break anywhere, so a title is rather broken at its wide spaces and before a bracket.
qreal drawTitle(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
                Qt::Alignment alignment = Qt::AlignLeft);

/// A bold text at the left, and a lighter one at the right.
void drawCaption(QPainter& painter, const QRectF& rect, const QString& left, const QString& right,
                 qreal size);

/// A hairline along the bottom of `rect`.
void drawUnderline(QPainter& painter, const QRectF& rect);

} // namespace tokisuji

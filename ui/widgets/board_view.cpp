#include "ui/widgets/board_view.h"

#include "ui/render/board_painter.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/on_language.h"

#include <QPainter>

#include <cmath>

namespace tokisuji {

BoardView::BoardView(QWidget* parent) : SpokenBoard(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    // An input method would hold digits back for conversion. Without one, they arrive as keys.
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setContextMenuPolicy(Qt::PreventContextMenu);
    onLanguage(this, [this] { setAccessibleName(tr("Board")); });

    connect(&typist_, &DigitTypist::typed, this, &BoardView::digitPressed);
    connect(&typist_, &DigitTypist::zeroTyped, this, &BoardView::erasePressed);
    connect(&typist_, &DigitTypist::waitingChanged, this, qOverload<>(&QWidget::update));

    constexpr int rippleMs = 1500;
    ripple_.setStartValue(0.0);
    ripple_.setEndValue(1.0);
    ripple_.setDuration(rippleMs);
    connect(&ripple_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void BoardView::display(const Scene& shown, const Theme& theme)
{
    if (shown == scene() && theme == theme_) {
        return;
    }
    const bool isOtherGrid = shown.sheet.rules() != scene().sheet.rules();
    theme_ = theme;
    setScene(shown);
    if (isOtherGrid) {
        typist_.abandon();
    }
    if (!shown.sheet.isSolved()) {
        ripple_.stop();
    }
    update();
}

void BoardView::setCover(const QString& words)
{
    if (std::exchange(cover_, words) != words) {
        update();
    }
}

void BoardView::celebrate(Cell from)
{
    rippleCentre_ = from;
    ripple_.start();
}

void BoardView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // At a fractional scale this widget's corner may lie between two device pixels.
    const QPointF corner = painter.deviceTransform().map(QPointF());
    painter.translate((QPointF(corner.toPoint()) - corner) / devicePixelRatioF());
    if (isCovered()) {
        paintCover(painter);
        return;
    }
    paintBoard(painter, boardLayout(), scene(), theme_);
    if (typist_.isWaiting() && scene().cursor) {
        paintFirstFigure(painter);
    }
    if (ripple_.state() == QAbstractAnimation::Running) {
        paintRipple(painter);
    }
}

void BoardView::paintCover(QPainter& painter) const
{
    const BoardLayout board = boardLayout();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme_.border);
    painter.setBrush(theme_.surface);
    painter.drawRoundedRect(board.gridRect(), 12, 12);
    painter.setPen(theme_.faint);
    painter.setFont(typeface(board.cellSide() * 0.36));
    painter.drawText(board.gridRect(), Qt::AlignCenter, cover_);
}

void BoardView::paintFirstFigure(QPainter& painter) const
{
    const BoardLayout board = boardLayout();
    const qreal rim = board.cellSide() / 10;
    const QRectF place = board.cellRect(*scene().cursor).adjusted(rim, rim, -rim, -rim);
    painter.fillRect(place, theme_.surface);
    painter.setPen(theme_.faint);
    painter.setFont(typeface(board.cellSide() * 0.55));
    painter.drawText(place, Qt::AlignCenter, QStringLiteral("1_"));
}

void BoardView::paintRipple(QPainter& painter) const
{
    constexpr qreal width = 2.5; // in cells
    const qreal farthest = scene().sheet.rules().side() * 4 / 3.0;
    const qreal radius = ripple_.currentValue().toReal() * (farthest + 2 * width) - width;
    const BoardLayout board = boardLayout();
    for (const Cell cell : scene().sheet.rules().cells()) {
        const qreal distance =
            std::hypot(cell.row() - rippleCentre_.row(), cell.column() - rippleCentre_.column());
        QColor colour = theme_.placement;
        colour.setAlphaF(
            static_cast<float>(0.42 * std::max(0.0, 1 - std::abs(distance - radius) / width)));
        painter.fillRect(board.cellRect(cell), colour);
    }
}

bool BoardView::handleKey(const QKeyEvent& event)
{
    const Picking picking = pickingOf(event.modifiers());
    const std::optional<DigitKey> key = digitKeyOf(event);
    if (key) {
        // A held key would toggle the digit on and off.
        if (!event.isAutoRepeat() || !key->digit) {
            const bool colour = keysChooseColours_ && key->chord == Chord::Plain;
            typist_.press(*key, colour ? Colour::capacity : scene().sheet.rules().side());
        }
    } else if (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) {
        emit erasePressed();
    } else if (const std::optional<Direction> direction = directionOf(event)) {
        setFocus();
        emit arrowPressed(*direction, picking);
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        emit enterPressed(picking);
    } else if (event.key() == Qt::Key_Space) {
        emit spacePressed();
    } else {
        return false;
    }
    return true;
}

void BoardView::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(handleKey(*event));
}

/// Some input methods commit text even to a widget that has declined them.
void BoardView::inputMethodEvent(QInputMethodEvent* event)
{
    for (const QChar character : event->commitString()) {
        const int key = character.isSpace() ? Qt::Key_Space : Qt::Key_unknown;
        handleKey(QKeyEvent(QEvent::KeyPress, key, Qt::NoModifier, character));
    }
}

void BoardView::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Candidate> place = boardLayout().markAt(event->position(), scene().sheet);
    if (place && event->button() == Qt::LeftButton) {
        pressing_ = !isCovered();
        emit clicked(*place, pickingOf(event->modifiers()));
        if (event->type() == QEvent::MouseButtonDblClick) {
            emit doubleClicked(*place);
        }
    } else if (place && event->button() == Qt::RightButton) {
        emit otherButtonClicked(*place);
    }
}

std::optional<Cell> BoardView::cellDraggedOver(QPointF point) const
{
    const BoardLayout board = boardLayout();
    const std::optional<Cell> cell = board.cellAt(point);
    const qreal rim = board.cellSide() / 8;
    return cell && board.cellRect(*cell).adjusted(rim, rim, -rim, -rim).contains(point)
               ? cell
               : std::nullopt;
}

void BoardView::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<Cell> cell = cellDraggedOver(event->position()); cell && pressing_) {
        emit dragged(*cell);
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(pressing_, false)) {
        emit released();
    }
}

} // namespace tokisuji

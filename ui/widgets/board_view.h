#pragma once

#include "ui/render/theme.h"
#include "ui/widgets/digit_typist.h"
#include "ui/widgets/spoken_board.h"

#include <QVariantAnimation>

namespace tokisuji {

/// Draws the scene that it is given, and reports what the player does. It knows no game.
class BoardView : public SpokenBoard {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);

    /// The rim of a cell does not count, so that a diagonal drag does not catch the cells beside
    /// it.
    std::optional<Cell> cellDraggedOver(QPointF point) const;
    void display(const Scene& shown, const Theme& theme);
    /// Hides the grid behind some words; an empty string shows it again.
    void setCover(const QString& words);
    bool isCovered() const { return !cover_.isEmpty(); }
    /// A digit key pressed alone is then one of the nine colours, whatever digits the grid has.
    void setKeysChooseColours(bool colours) { keysChooseColours_ = colours; }
    /// A ripple of colour from a cell, for the finish.
    void celebrate(Cell from);

    /// Whether the key meant something on a board. Neighbours pass on the keys they do not want.
    bool handleKey(const QKeyEvent& event);

signals:
    void digitPressed(tokisuji::Digit digit, tokisuji::Chord chord);
    void erasePressed();
    void arrowPressed(tokisuji::Direction direction, tokisuji::Picking picking);
    void enterPressed(tokisuji::Picking picking);
    void spacePressed();
    void clicked(tokisuji::Candidate place, tokisuji::Picking picking);
    /// After the second click's own signal.
    void doubleClicked(tokisuji::Candidate place);
    void dragged(tokisuji::Cell cell);
    void released();
    void otherButtonClicked(tokisuji::Candidate place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintCover(QPainter& painter) const;
    void paintFirstFigure(QPainter& painter) const;
    void paintRipple(QPainter& painter) const;

    Theme theme_ = lightTheme();
    QString cover_;
    DigitTypist typist_;
    bool keysChooseColours_ = false;
    bool pressing_ = false;
    QVariantAnimation ripple_;
    Cell rippleCentre_;
};

} // namespace tokisuji

#pragma once

#include "ui/session/clue_pen.h"
#include "ui/session/selection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QKeyEvent;

namespace tokisuji {

class BoardView;

/// The controls for drawing clues in a draft. On a layer of clues it takes over the board's input.
class ClueTools : public QWidget {
    Q_OBJECT

public:
    ClueTools(Draft& draft, Selection& selection, BoardView& board);

    /// Also after the draft was changed from outside.
    void setLayer(Draft::Layer layer);
    /// How to draw on the layer.
    QString help() const;
    /// The line that is being drawn.
    CellSet cellsInHand() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void edited();

private:
    QWidget* newFigureKeys();
    void followSwitches();
    bool handleKey(const QKeyEvent& event);
    void handleArrow(Direction direction, bool draws);
    void handleSpace();
    void handleClick(QPointF point, Qt::MouseButton button);
    /// Draws from the cursor to the cell, and leaves the cursor there.
    void drawTo(Cell cell);
    ClueKind lineKind() const;

    Draft& draft_;
    Selection& selection_;
    BoardView& board_;
    CluePen pen_;
    Draft::Layer layer_ = Draft::Layer::Givens;
    bool isDragging_ = false;
    QComboBox* lineKinds_;
    QCheckBox* allDots_;
    QCheckBox* allXv_;
    QWidget* figures_;
};

} // namespace tokisuji

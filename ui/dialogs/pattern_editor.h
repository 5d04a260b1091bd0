#pragma once

#include "core/generate/symmetry.h"
#include "ui/render/theme.h"
#include "ui/session/selection.h"

#include <QWidget>

namespace tokisuji {

class BoardView;

/// A board on which to draw where the givens go. Each stroke is repeated round the symmetry.
class PatternEditor : public QWidget {
    Q_OBJECT

public:
    explicit PatternEditor(const Theme& theme, QWidget* parent = nullptr);

    const CellSet& pattern() const { return pattern_; }
    void setPattern(const CellSet& pattern);
    void setSymmetry(Symmetry symmetry) { symmetry_ = symmetry; }

signals:
    void changed();

private:
    void toggle(Cell cell);
    /// Does to this cell what the stroke did to its first.
    void continueStroke(Cell cell);

    const Theme& theme_;
    BoardView* board_;
    CellSet pattern_;
    Symmetry symmetry_ = Symmetry::None;
    Selection selection_;
    bool adding_ = true;
};

} // namespace tokisuji

#pragma once

#include "ui/render/theme.h"
#include "ui/session/selection.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace tokisuji {

class BoardView;

/// Copies in a puzzle from paper, and says after every key whether it has one solution.
class TypeInDialog : public QDialog {
    Q_OBJECT

public:
    TypeInDialog(const Grid& givens, const Theme& theme, QWidget* parent);

    const Grid& givens() const { return givens_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectBoard();
    /// Writes at the cursor and moves on, so that a puzzle can be typed straight through.
    void type(std::optional<Digit> digit);
    void refresh();

    Grid givens_;
    Theme theme_;
    Selection selection_;
    BoardView* board_;
    QLabel* verdict_;
    QPushButton* play_ = nullptr;
};

} // namespace tokisuji

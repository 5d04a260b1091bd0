#pragma once

#include "core/play/game.h"
#include "ui/print/booklet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QRadioButton;
class QSpinBox;

namespace tokisuji {

/// Prints, or exports as PDF, the current puzzle or some new ones.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(const Game& game, Level level, QWidget* parent);

    /// The PDF that was written, if that is what the player chose.
    const QString& savedPath() const { return savedPath_; }

private:
    void fillChoices(Level level);
    void arrange();
    PrintOptions options() const;
    /// None if the player cancels the making of the puzzles.
    std::optional<Booklet> makeBooklet();
    void exportPdf();
    void print();

    const Game& game_;
    QString savedPath_;
    QRadioButton* current_;
    QCheckBox* withProgress_;
    QRadioButton* fresh_;
    QSpinBox* count_;
    QComboBox* level_;
    QLineEdit* title_;
    QComboBox* paper_;
    QComboBox* perPage_;
    QCheckBox* answers_;
    QCheckBox* marks_;
};

} // namespace tokisuji

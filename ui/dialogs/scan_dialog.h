#pragma once

#include "ui/render/theme.h"
#include "ui/session/scan_check.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace tokisuji {

class BoardView;
class PictureView;

/// Shows what was read beside the picture, for the player to check before playing.
class ScanDialog : public QDialog {
    Q_OBJECT

public:
    ScanDialog(std::vector<Find> finds, const Theme& theme, QWidget* parent);

    /// The puzzle in view, or all of them if the player asked for that.
    std::vector<Record> chosen() const;

private:
    QLayout* newKeys();
    QWidget* newButtons();
    void connectBoard();
    void takeOne();
    void takeAll();
    void pressEnter();
    QString nextThingToDo(const ScannedGrid& grid) const;
    QString advice() const;
    void refresh();

    ScanCheck check_;
    Theme theme_;
    bool takesAll_ = false;
    PictureView* picture_;
    BoardView* board_;
    QComboBox* choice_;
    QLabel* heading_;
    QLabel* advice_;
    QLabel* legend_;
    QCheckBox* given_;
    QPushButton* right_;
    QPushButton* play_;
};

} // namespace tokisuji

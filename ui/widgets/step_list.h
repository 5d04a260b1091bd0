#pragma once

#include "ui/session/player.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace tokisuji {

/// One subject of the analysis. Choosing a step shows it on the board.
class StepList : public QWidget {
    Q_OBJECT

public:
    StepList(Player& player, Analysis::Subject subject, QWidget* parent = nullptr);

private:
    void refresh();
    void listPath(const Path& path);
    void listStepsNow(const std::vector<Step>& steps);
    void showCurrentStep();

    Player& player_;
    Analysis::Subject subject_;
    QLabel* summary_;
    QProgressBar* busy_;
    QPushButton* button_;
    QTreeWidget* tree_;
};

} // namespace tokisuji

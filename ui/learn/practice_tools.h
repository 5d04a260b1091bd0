#pragma once

#include "ui/session/study.h"

#include <QWidget>

class QPushButton;

namespace tokisuji {

class BoardView;

/// Turns keys and clicks on the board into an attempt, with buttons for those who have only a
/// pointer: what a click picks, or the digit to enter.
class PracticeTools : public QWidget {
    Q_OBJECT

public:
    PracticeTools(Study& study, const BoardView& board);

private:
    void pickCandidate(Candidate candidate);
    void refresh();

    Study& study_;
    QWidget* modes_;
    QWidget* digits_;
    QPushButton* cells_;
    QPushButton* candidates_;
};

} // namespace tokisuji

#pragma once

#include "ui/session/tutor.h"

#include <QFrame>

class QLabel;
class QSlider;

namespace tokisuji {

/// Takes the keypad's place during a walkthrough, to jump from step to step.
class WalkthroughBar : public QFrame {
    Q_OBJECT

public:
    explicit WalkthroughBar(Tutor& tutor, QWidget* parent = nullptr);

    void refresh();

private:
    Tutor& tutor_;
    QLabel* heading_;
    QSlider* slider_;
    QLabel* note_;
};

} // namespace tokisuji

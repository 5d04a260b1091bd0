#pragma once

#include "ui/session/presenter.h"

#include <QWidget>

#include <vector>

class QGridLayout;
class QPushButton;

namespace tokisuji {

class DigitButton;

/// The input modes and the digits, with how many of each remain.
class Keypad : public QWidget {
    Q_OBJECT

public:
    Keypad(const Presenter& presenter, const GameSession& session, Editor& editor, QWidget* parent);

    void refresh();
    void setScale(qreal scale);

signals:
    void checkPressed();
    void hintPressed();

private:
    QPushButton* newButton(const QString& name);
    void retranslate();
    void arrangeKeys(DigitSet keys);

    const Presenter& presenter_;
    const GameSession& session_;
    const Editor& editor_;
    std::vector<QPushButton*> modes_;
    Table<Digit, DigitButton*> digits_;
    QGridLayout* digitGrid_;
    DigitSet arranged_;
    QPushButton* erase_ = nullptr;
    QPushButton* check_ = nullptr;
    QPushButton* hint_ = nullptr;
};

} // namespace tokisuji

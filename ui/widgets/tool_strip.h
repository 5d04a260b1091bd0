#pragma once

#include "ui/session/presenter.h"

#include <QWidget>

class QPushButton;

namespace tokisuji {

/// The filters, and buttons for the tools of an experienced solver. It is hidden until it is asked
/// for, or a filter is on.
class ToolStrip : public QWidget {
    Q_OBJECT

public:
    ToolStrip(const Presenter& presenter, const GameSession& session, Editor& editor,
              Settings& settings, QWidget* parent);

    void refresh();
    /// Returns its height: 0 while it is hidden.
    int fitTo(qreal scale);

signals:
    void checkLinksPressed();
    void singlesPressed();

private:
    QPushButton* addButton(QLayout& row, const QString& name, const std::function<void()>& act);
    void retranslate();

    const Presenter& presenter_;
    const GameSession& session_;
    const Editor& editor_;
    const Settings& settings_;
    QWidget* tools_;
    Table<Digit, QPushButton*> filters_;
    QPushButton* twoMarks_ = nullptr;
    QPushButton* links_ = nullptr;
    QPushButton* checkLinks_ = nullptr;
    QPushButton* whatIf_ = nullptr;
    QPushButton* singles_ = nullptr;
};

} // namespace tokisuji

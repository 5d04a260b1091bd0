#pragma once

#include "ui/session/presenter.h"

#include <QFrame>
#include <QTimer>

#include <vector>

class QLabel;
class QPushButton;
class QToolButton;

namespace tokisuji {

/// The commonest commands, the level and the clock.
class TopBar : public QFrame {
    Q_OBJECT

public:
    /// `commands` holds the actions, which are found by name.
    TopBar(const Presenter& presenter, const GameSession& session, const Settings& settings,
           const QObject& commands);

    /// For a moment, in place of the level. A banner would move the board under the pointer.
    void sayCopied();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Tool {
        QPushButton* button;
        QAction* action;
        QString icon;
    };

    QPushButton* addTool(QAction* action, const QString& icon);
    QString describeGame() const;
    void refresh();
    void refreshIcons();
    void refreshClock();

    const GameSession& session_;
    const Settings& settings_;
    std::vector<Tool> tools_;
    QLabel* level_;
    QLabel* copied_;
    QTimer copiedFor_;
    QLabel* clock_;
    QToolButton* pause_;
    /// The theme and pause state that the icons were made for.
    std::optional<std::pair<ThemeChoice, bool>> iconsFor_;
};

} // namespace tokisuji

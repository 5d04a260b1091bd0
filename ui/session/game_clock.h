#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <chrono>

namespace tokisuji {

/// The time that a game has taken.
class GameClock : public QObject {
    Q_OBJECT

public:
    GameClock();

    std::chrono::milliseconds elapsed() const;
    bool isRunning() const { return running_.isValid(); }
    void setRunning(bool running);
    void stopAt(std::chrono::milliseconds time);

signals:
    /// A few times a second, while it runs.
    void ticked();

private:
    /// The time at which it was last started or stopped.
    std::chrono::milliseconds before_{};
    QElapsedTimer running_;
    QTimer ticker_;
};

} // namespace tokisuji

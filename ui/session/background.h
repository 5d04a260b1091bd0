#pragma once

#include <QFutureWatcher>

#include <functional>
#include <memory>
#include <stop_token>

namespace tokisuji {

/// One slow job at a time, off the interface thread. Starting another, cancelling or destroying
/// this asks the job to stop and drops its result, and never waits for it.
class Background {
public:
    /// Runs on the interface thread, and only if the job is still wanted.
    using Finish = std::function<void()>;

    Background() = default;
    ~Background() { cancel(); }
    Q_DISABLE_COPY_MOVE(Background)

    /// `work` may outlive everything else, so it must touch only its own copies.
    void start(std::function<Finish(const std::stop_token&)> work);
    void cancel();
    bool isRunning() const { return watcher_ != nullptr; }

private:
    std::stop_source stop_;
    std::unique_ptr<QFutureWatcher<Finish>> watcher_;
};

} // namespace tokisuji

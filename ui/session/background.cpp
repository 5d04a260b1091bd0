#include "ui/session/background.h"

#include <QPromise>

#include <thread>

namespace tokisuji {

void Background::start(std::function<Finish(const std::stop_token&)> work)
{
    cancel();
    // The library of g++ 12 hands a half-made source to a constructor that ignores it.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
    stop_ = {};
#pragma GCC diagnostic pop
    QPromise<Finish> promise;
    watcher_ = std::make_unique<QFutureWatcher<Finish>>();
    QObject::connect(watcher_.get(), &QFutureWatcherBase::finished, watcher_.get(), [this] {
        const Finish finish = watcher_->result();
        watcher_.release()->deleteLater();
        finish();
    });
    watcher_->setFuture(promise.future());
    // Detached, since a thread pool would wait for its jobs when the program ends.
    std::thread([promise = std::move(promise), work = std::move(work),
                 stop = stop_.get_token()]() mutable {
        promise.start();
        promise.addResult(work(stop));
        promise.finish();
    }).detach();
}

void Background::cancel()
{
    stop_.request_stop();
    watcher_.reset();
}

} // namespace tokisuji

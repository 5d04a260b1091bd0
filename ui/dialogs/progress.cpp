#include "ui/dialogs/progress.h"

#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

#include <future>

namespace tokisuji {

bool runWithProgress(QWidget* parent, const QString& label, int total,
                     const std::function<void(Job&)>& work)
{
    using namespace std::chrono_literals;
    Job job{.total = total};
    std::future<void> running = std::async(std::launch::async, work, std::ref(job));
    if (running.wait_for(400ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        dialog.setWindowTitle(QStringLiteral("Tokisuji"));
        dialog.setLabelText(label);
        dialog.setRange(0, total);
        dialog.setAutoReset(false);
        dialog.findChild<QProgressBar*>()->setTextVisible(false);
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (running.wait_for(0s) == std::future_status::ready) {
                dialog.accept();
            } else {
                dialog.setMaximum(job.total);
                dialog.setValue(job.done);
            }
        });
        poll.start(30ms);
        job.cancelled = dialog.exec() != QDialog::Accepted;
    }
    running.get();
    return !job.cancelled;
}

} // namespace tokisuji

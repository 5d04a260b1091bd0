#include "ui/window/complaints.h"

#include "core/library/library.h"

#include <QCoreApplication>

namespace tokisuji {

void guarded(Banner& banner, const std::function<void()>& work)
{
    try {
        work();
    } catch (const LibraryError& error) {
        banner.tell(error.cause(), Banner::Tone::Problem);
    }
}

QString complaint(const QString& where, const QString& cause)
{
    return QCoreApplication::translate("Complaints", "%1: %2").arg(where, cause);
}

void complain(Banner& banner, const QString& where, const QString& cause)
{
    banner.tell(complaint(where, cause), Banner::Tone::Problem);
}

} // namespace tokisuji

#include "core/formats/atomic_file.h"

#include "core/formats/record.h"

#include <QSaveFile>

namespace tokisuji {

QString writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write)
{
    QSaveFile file(path);
    // commit() in Qt 6.4 overlooks a failure to flush, and would put a cut-off file in place.
    if (file.open(QIODevice::WriteOnly) && write(file) && file.flush() && file.commit()) {
        return {};
    }
    return Formats::tr("Cannot write %1: %2").arg(path, file.errorString());
}

} // namespace tokisuji

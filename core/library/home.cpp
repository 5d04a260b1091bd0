#include "core/library/home.h"

#include <QStandardPaths>

namespace tokisuji {

Home Home::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tokisuji",
            QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                "/tokisuji/settings.ini"};
}

} // namespace tokisuji

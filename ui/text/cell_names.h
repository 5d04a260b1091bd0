#pragma once

#include "core/cells/types.h"

#include <QString>

namespace tokisuji {

QString nameOf(Digit digit);
QString nameOf(Cell cell); ///< r6c8, 6行8列

} // namespace tokisuji

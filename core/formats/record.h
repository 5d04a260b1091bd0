#pragma once

#include "core/model/puzzle_state.h"

#include <QCoreApplication>
#include <QString>

#include <variant>

namespace tokisuji {

/// The translation context of the readers' messages.
class Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

/// Why something could not be read, in the user's language.
struct Fault {
    QString cause;
};

using Reading = std::variant<PuzzleState, Fault>;

/// A puzzle, or what stood in its place, and the line where it is.
struct Record {
    qint64 line = 0;
    Reading reading;
};

} // namespace tokisuji

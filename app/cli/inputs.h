#pragma once

#include "core/formats/record.h"

#include <QStringList>

#include <functional>

namespace tokisuji {

struct Input {
    /// FILE:LINE, or FILE alone if it could not be opened.
    QString where;
    Reading reading;
};

/// Streams the puzzles of each argument: a file, a puzzle, or `-` for standard input, which is also
/// read if there is no argument. Stops when `take` returns false.
void forEachInput(const QStringList& arguments, const std::function<bool(Input)>& take);

} // namespace tokisuji

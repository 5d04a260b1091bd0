#pragma once

#include "ui/print/booklet.h"

class QPagedPaintDevice;

namespace tokisuji {

/// Draws every page on a printer or a PDF writer. False if the device fails.
bool printBooklet(const Booklet& booklet, QPagedPaintDevice& device);

/// Writes a vector PDF, and returns why it could not, or an empty string. On failure, a file that
/// was at `path` is left as it was.
QString savePdf(const Booklet& booklet, const QString& path);

} // namespace tokisuji

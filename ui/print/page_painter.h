#pragma once

#include "ui/print/booklet.h"

class QPainter;

namespace tokisuji {

/// Draws one page, counted from 0, to fill `page`.
void paintPage(QPainter& painter, const QRectF& page, const Booklet& booklet, int index);

} // namespace tokisuji

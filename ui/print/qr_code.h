#pragma once

#include <QRectF>

#include <string>

class QPainter;

namespace tokisuji {

/// Fills `square`. The caller leaves the margin round it clear.
void paintQrCode(QPainter& painter, const QRectF& square, const std::string& text);

} // namespace tokisuji

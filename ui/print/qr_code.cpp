#include "ui/print/qr_code.h"

#include <QPainter>
#include <QPainterPath>

#include <qrcodegen.hpp>

namespace tokisuji {

void paintQrCode(QPainter& painter, const QRectF& square, const std::string& text)
{
    using qrcodegen::QrCode;
    const QrCode code = QrCode::encodeText(text.c_str(), QrCode::Ecc::MEDIUM);
    // One path, since separate rectangles show seams in viewers that smooth their edges.
    QPainterPath dark;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            const int start = x;
            while (code.getModule(x, y)) {
                ++x;
            }
            if (x > start) {
                dark.addRect(start, y, x - start, 1);
            }
        }
    }
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / code.getSize(), square.height() / code.getSize());
    painter.fillPath(dark, Qt::black);
    painter.restore();
}

} // namespace tokisuji

#include "ui/print/qr_code.h"

#include "core/formats/library_line.h"
#include "core/model/notation.h"
#include "ui/print/page_layout.h"

#include <QPainter>
#include <QPainterPath>

#include <qrcodegen.hpp>

namespace tokisuji {

std::string qrTextOf(const Grid& givens)
{
    return givens.rules().isClassic() ? notation(givens)
                                      : libraryLine(PuzzleState(givens)).toStdString();
}

bool paintQrCode(QPainter& painter, const QRectF& square, const std::string& text)
{
    using qrcodegen::QrCode;
    constexpr std::size_t longestText = 2331; // in the largest code there is
    constexpr qreal finestModule = 0.3 * millimetre;
    if (text.size() > longestText) {
        return false;
    }
    const QrCode code = QrCode::encodeText(text.c_str(), QrCode::Ecc::MEDIUM);
    if (square.width() < code.getSize() * finestModule) {
        return false;
    }
    // One path, since separate ones show seams in viewers that smooth their edges.
    QPainterPath dark;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            const int start = x;
            while (code.getModule(x, y)) {
                ++x;
            }
            if (x > start) {
                dark.moveTo(start, y);
                dark.lineTo(x, y);
            }
        }
    }
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / code.getSize(), square.height() / code.getSize());
    painter.translate(0, 0.5);
    painter.strokePath(dark, QPen(Qt::black, 1, Qt::SolidLine, Qt::FlatCap));
    painter.restore();
    return true;
}

} // namespace tokisuji

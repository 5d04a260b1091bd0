#include "ui/print/output.h"

#include "ui/print/page_painter.h"

#include <QPainter>
#include <QPdfWriter>
#include <QSaveFile>

namespace tokisuji {

bool printBooklet(const Booklet& booklet, QPagedPaintDevice& device)
{
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    const QRectF page(0, 0, device.width(), device.height());
    for (int index = 0; index < booklet.pageCount(); ++index) {
        if (index > 0 && !device.newPage()) {
            return false;
        }
        paintPage(painter, page, booklet, index);
    }
    return painter.end();
}

QString savePdf(const Booklet& booklet, const QString& path)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        QPdfWriter writer(&file);
        writer.setTitle(booklet.title());
        writer.setCreator(QStringLiteral("Tokisuji"));
        writer.setPageLayout({pageSizeOf(booklet.options.paper), QPageLayout::Portrait, {}});
        if (printBooklet(booklet, writer) && file.commit()) {
            return {};
        }
    }
    return Printing::tr("Cannot write %1: %2").arg(path, file.errorString());
}

} // namespace tokisuji

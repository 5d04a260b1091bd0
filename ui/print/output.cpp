#include "ui/print/output.h"

#include "core/formats/atomic_file.h"
#include "ui/print/page_painter.h"

#include <QPainter>
#include <QPdfWriter>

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
    return writeAtomically(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setTitle(booklet.title());
        writer.setCreator(QStringLiteral("Tokisuji"));
        writer.setPageLayout({pageSizeOf(booklet.options.paper), QPageLayout::Portrait, {}});
        return printBooklet(booklet, writer);
    });
}

} // namespace tokisuji

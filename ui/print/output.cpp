#include "ui/print/output.h"

#include "core/formats/atomic_file.h"
#include "ui/print/page_painter.h"

#include <QPainter>
#include <QPdfWriter>

namespace tokisuji {

QPageLayout paperFor(const PrintOptions& options)
{
    return {pageSizeOf(options.paper),
            options.folded ? QPageLayout::Landscape : QPageLayout::Portrait,
            {}};
}

bool printBooklet(const Booklet& booklet, QPagedPaintDevice& device, const ProgressReport& progress,
                  const std::function<void()>& abandon)
{
    // Laying out the back takes about as long as drawing it, so each has half of the count.
    const int total = static_cast<int>(booklet.puzzles.size());
    const int layingOut = booklet.options.worked ? total / 2 : 0;
    const std::optional<std::vector<Page>> pages = paginate(
        booklet, [&](int done, int) { return progress(std::min(done / 2, layingOut), total); });
    QPainter painter;
    if (!pages || !painter.begin(&device)) {
        return false;
    }
    PagePainter sheets(booklet, *pages);
    for (int sheet = 0; sheet < sheets.sheetCount(); ++sheet) {
        const auto drawn = qint64{total - layingOut} * sheet / sheets.sheetCount();
        if (!progress(layingOut + static_cast<int>(drawn), total) ||
            (sheet > 0 && !device.newPage())) {
            if (abandon) {
                abandon();
            }
            return false;
        }
        sheets.paintSheet(painter, QRectF(0, 0, device.width(), device.height()), sheet);
    }
    return painter.end();
}

QString savePdf(const Booklet& booklet, const QString& path, const ProgressReport& progress)
{
    bool cancelled = false;
    const QString failure = writeAtomically(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setTitle(booklet.title());
        writer.setCreator(QStringLiteral("Tokisuji"));
        writer.setResolution(dotsPerInch);
        writer.setPageLayout(paperFor(booklet.options));
        return printBooklet(booklet, writer, [&](int done, int total) {
            cancelled = !progress(done, total);
            return !cancelled;
        });
    });
    return cancelled ? Printing::tr("Printing was stopped, so %1 was not written.").arg(path)
                     : failure;
}

} // namespace tokisuji

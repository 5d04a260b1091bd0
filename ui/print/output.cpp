#include "ui/print/output.h"

#include "core/formats/atomic_file.h"
#include "ui/print/page_painter.h"

#include <QPainter>
#include <QPdfWriter>

namespace tokisuji {

Press::Press(const Booklet& booklet, const ProgressReport& progress)
    : booklet_(booklet),
      countForLayout_(booklet.options.worked ? static_cast<int>(booklet.puzzles.size()) / 2 : 0)
{
    const auto show = [&](int done, int total) {
        progress.show(static_cast<int>(qint64{countForLayout_} * done / total),
                      static_cast<int>(booklet.puzzles.size()));
    };
    pages_ = paginate(booklet, {show, progress.stop, progress.jobs}).value_or(std::vector<Page>());
    sheetCount_ = PagePainter(booklet, pages_).sheetCount();
}

PrintPass Press::passOf(const PageChoice& choice) const
{
    return tokisuji::passOf(sheetCount_, choice);
}

QString Press::noSuchPages() const
{
    return Printing::tr("The booklet has none of the pages that were chosen. Its last page is %1.")
        .arg(sheetCount_);
}

bool Press::write(const PrintPass& pass, QIODevice& device, const ProgressReport& progress) const
{
    const PrintOptions& options = booklet_.options;
    QPdfWriter writer(&device);
    writer.setTitle(booklet_.title());
    writer.setCreator(QStringLiteral("Tokisuji"));
    writer.setResolution(dotsPerInch);
    // The pages have their own margins.
    writer.setPageLayout(
        {options.pageSize(), options.folded ? QPageLayout::Landscape : QPageLayout::Portrait, {}});
    QPainter painter;
    if (!painter.begin(&writer)) {
        return false;
    }
    const QRectF paper(0, 0, writer.width(), writer.height());
    const QTransform halfTurn(-1, 0, 0, -1, paper.width(), paper.height());
    const int total = static_cast<int>(booklet_.puzzles.size());
    PagePainter sheets(booklet_, pages_, progress.stop);
    for (qint64 done = 0; const PaperSide& side : pass) {
        if (done++ > 0 && !writer.newPage()) {
            return false;
        }
        if (side.sheet) {
            painter.setTransform(side.upsideDown ? halfTurn : QTransform());
            sheets.paintSheet(painter, paper, *side.sheet);
        }
        const qint64 drawn = (total - countForLayout_) * done / std::ssize(pass);
        if (!progress(countForLayout_ + static_cast<int>(drawn), total)) {
            return false;
        }
    }
    return painter.end();
}

QString keyPathBeside(const QString& path)
{
    const QString suffix = QStringLiteral(".pdf");
    return (path.endsWith(suffix, Qt::CaseInsensitive) ? path.chopped(suffix.size()) : path) +
           "-answers" + suffix;
}

QString savePdf(const Booklet& booklet, const QString& path, const ProgressReport& progress,
                const QString& keyPath, const PageChoice& choice)
{
    QString cause;
    const QString failure = writeAtomically(path, [&](QIODevice& file) {
        const Press press(booklet, progress);
        const PrintPass pass = press.passOf(choice);
        if (pass.empty()) {
            cause = press.noSuchPages();
            return false;
        }
        if (!press.write(pass, file, progress)) {
            return false;
        }
        // The booklet is not put in place without its key.
        cause = keyPath.isEmpty() ? QString() : savePdf(booklet.key(), keyPath, progress);
        return cause.isEmpty();
    });
    if (!failure.isEmpty() && progress.stop.stop_requested()) {
        return Printing::tr("Printing was stopped, so %1 was not written.").arg(path);
    }
    return cause.isEmpty() ? failure : cause;
}

} // namespace tokisuji

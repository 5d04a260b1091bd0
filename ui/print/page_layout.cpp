#include "ui/print/page_layout.h"

#include <algorithm>

namespace tokisuji {

PageLayout::PageLayout(const QRectF& page, PerPage perPage)
{
    // Everything is a share of the page, so each paper size gets the same design.
    const qreal unit = std::min(page.width(), page.height()) / 100;
    const QRectF inner = page.adjusted(7 * unit, 6 * unit, -7 * unit, -5 * unit);
    header = {inner.left(), inner.top(), inner.width(), 6.5 * unit};
    footer = {inner.left(), inner.bottom() - 3 * unit, inner.width(), 3 * unit};
    const QRectF body = inner.adjusted(0, header.height() + 2 * unit, 0, -footer.height() - unit);

    const int count = static_cast<int>(perPage);
    int columns = count >= 4 ? 2 : 1;
    int rows = count / columns;
    if (page.width() > page.height()) {
        std::swap(columns, rows);
    }
    const qreal gap = 3 * unit;
    const qreal caption = (count >= 4 ? 3.6 : 4.6) * unit;
    const qreal side = std::min((body.width() - 2 * gap * (columns - 1)) / columns,
                                (body.height() - gap * (rows - 1)) / rows - caption);
    // The room left over is shared out before, between and after the grids.
    const qreal spareX = (body.width() - side * columns - 2 * gap * (columns - 1)) / (columns + 1);
    const qreal spareY = (body.height() - (side + caption) * rows - gap * (rows - 1)) / (rows + 1);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const qreal left = body.left() + spareX + column * (side + 2 * gap + spareX);
            const qreal top = body.top() + spareY + row * (side + caption + gap + spareY);
            places.push_back({{left, top, side, caption}, {left, top + caption, side, side}});
        }
    }
}

} // namespace tokisuji

#include "ui/text/cell_names.h"

#include "ui/text/language.h"

namespace tokisuji {

QString nameOf(Digit digit)
{
    return QString::number(digit.value());
}

QString nameOf(Cell cell)
{
    //: A cell: row, column.
    return Words::tr("r%1c%2").arg(QString::number(cell.row() + 1),
                                   QString::number(cell.column() + 1));
}

} // namespace tokisuji

#pragma once

#include "core/library/library.h"

#include <QTableWidget>

namespace tokisuji {

class StatisticsTable : public QTableWidget {
    Q_OBJECT

public:
    explicit StatisticsTable(QWidget* parent = nullptr);

    /// Throws LibraryError.
    void fill(const Library& library);
};

} // namespace tokisuji

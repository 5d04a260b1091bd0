#include "ui/dialogs/statistics_table.h"

#include "ui/text/names.h"

#include <QHeaderView>

namespace tokisuji {

StatisticsTable::StatisticsTable(QWidget* parent) : QTableWidget(parent)
{
    const QStringList headings{tr("Level"), tr("Solved"), tr("Best time"), tr("Median time"),
                               tr("Hints used")};
    setColumnCount(static_cast<int>(headings.size()));
    setHorizontalHeaderLabels(headings);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    horizontalHeaderItem(0)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(42);
    setEditTriggers(QAbstractItemView::NoEditTriggers);
    setSelectionMode(QAbstractItemView::NoSelection);
    setTabKeyNavigation(false);
    setFocusPolicy(Qt::TabFocus);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setStyleSheet("QTableView::item { padding: 0 8px }");
}

void StatisticsTable::fill(const Library& library)
{
    std::vector<std::optional<Level>> levels(allLevels.begin(), allLevels.end());
    if (library.statistics(std::nullopt).solved > 0) {
        levels.emplace_back();
    }
    setRowCount(static_cast<int>(levels.size()));
    for (int row = 0; row < rowCount(); ++row) {
        const Statistics numbers = library.statistics(levels[row]);
        const auto ifAny = [&](const QString& text) {
            return numbers.solved > 0 ? text : QStringLiteral("–");
        };
        const QStringList cells{levelWithStars(levels[row]), QString::number(numbers.solved),
                                ifAny(clockText(numbers.best)), ifAny(clockText(numbers.median)),
                                ifAny(QString::number(numbers.hints))};
        for (int column = 0; column < columnCount(); ++column) {
            auto* cell = new QTableWidgetItem(cells[column]);
            cell->setTextAlignment(Qt::AlignVCenter |
                                   (column == 0 ? Qt::AlignLeft : Qt::AlignHCenter));
            setItem(row, column, cell);
        }
    }
}

} // namespace tokisuji

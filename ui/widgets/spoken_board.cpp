#include "ui/widgets/spoken_board.h"

#include "ui/text/names.h"
#include "ui/widgets/cell_speech.h"

#include <QAccessibleWidget>
#include <QWindow>

namespace tokisuji {
namespace {

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how Qt adds an interface
class AccessibleCell : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessibleCell(SpokenBoard& board, Cell cell) : board_(board), cell_(cell) {}

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : nullptr;
    }

    bool isValid() const override { return true; }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return board_.window()->windowHandle(); }
    QAccessible::Role role() const override { return QAccessible::Cell; }
    QAccessibleInterface* parent() const override { return table(); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? speechOf(board_.scene(), cell_) : QString();
    }

    QRect rect() const override
    {
        return board_.boardLayout().cellRect(cell_).toRect().translated(
            board_.mapToGlobal(QPoint()));
    }

    QAccessible::State state() const override
    {
        QAccessible::State flags;
        flags.focusable = true;
        flags.selectable = true;
        flags.selected = isSelected();
        flags.focused = board_.hasFocus() && board_.scene().cursor == cell_;
        flags.readOnly = board_.scene().sheet.givens.at(cell_).has_value();
        return flags;
    }

    bool isSelected() const override { return board_.scene().selection.contains(cell_); }
    int rowIndex() const override { return cell_.row(); }
    int columnIndex() const override { return cell_.column(); }
    int rowExtent() const override { return 1; }
    int columnExtent() const override { return 1; }
    QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    QAccessibleInterface* table() const override
    {
        return QAccessible::queryAccessibleInterface(&board_);
    }

private:
    SpokenBoard& board_;
    Cell cell_;
};

// NOLINTNEXTLINE(misc-multiple-inheritance): it is how Qt adds an interface
class AccessibleBoard : public QAccessibleWidget, public QAccessibleTableInterface {
public:
    explicit AccessibleBoard(SpokenBoard& board)
        : QAccessibleWidget(&board, QAccessible::Table), board_(board)
    {
        for (const Cell cell : CellSet::all()) {
            cells_[cell] =
                QAccessible::registerAccessibleInterface(new AccessibleCell(board, cell));
        }
    }

    ~AccessibleBoard() override
    {
        for (const Cell cell : CellSet::all()) {
            QAccessible::deleteAccessibleInterface(cells_[cell]);
        }
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    int childCount() const override { return rules().cellCount(); }
    QAccessibleInterface* child(int index) const override
    {
        return index >= 0 && index < rules().cellCount() ? interfaceOf(rules().cellNumbered(index))
                                                         : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* wanted) const override
    {
        const CellSet found =
            rules().cells().where([&](Cell cell) { return interfaceOf(cell) == wanted; });
        return found.empty() ? -1 : rules().numberOf(found.first());
    }
    QAccessibleInterface* childAt(int x, int y) const override
    {
        return interfaceOf(board_.boardLayout().cellAt(board_.mapFromGlobal(QPointF(x, y))));
    }
    QAccessibleInterface* focusChild() const override
    {
        return board_.hasFocus() ? interfaceOf(board_.scene().cursor) : nullptr;
    }

    int rowCount() const override { return rules().side(); }
    int columnCount() const override { return rules().side(); }
    QAccessibleInterface* cellAt(int row, int column) const override
    {
        return isLine(row) && isLine(column) ? interfaceOf(Cell::at(row, column)) : nullptr;
    }
    QString rowDescription(int row) const override { return describe(HouseKind::Row, row); }
    QString columnDescription(int column) const override
    {
        return describe(HouseKind::Column, column);
    }
    int selectedCellCount() const override { return board_.scene().selection.size(); }
    QList<QAccessibleInterface*> selectedCells() const override
    {
        QList<QAccessibleInterface*> selected;
        for (const Cell cell : board_.scene().selection) {
            selected << interfaceOf(cell);
        }
        return selected;
    }

    // The board has no caption, and selects cells, never whole rows or columns.
    QAccessibleInterface* caption() const override { return nullptr; }
    QAccessibleInterface* summary() const override { return nullptr; }
    int selectedRowCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    QList<int> selectedRows() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    const Rules& rules() const { return board_.scene().sheet.rules(); }
    bool isLine(int number) const { return number >= 0 && number < rules().side(); }
    QString describe(HouseKind kind, int number) const
    {
        return isLine(number) ? nameOf(House::of(kind, number), rules()) : QString();
    }
    QAccessibleInterface* interfaceOf(std::optional<Cell> cell) const
    {
        return cell ? QAccessible::accessibleInterface(cells_[*cell]) : nullptr;
    }

    SpokenBoard& board_;
    Table<Cell, QAccessible::Id> cells_;
};

QAccessibleInterface* makeAccessibleBoard(const QString& /*className*/, QObject* object)
{
    auto* board = qobject_cast<SpokenBoard*>(object);
    return board != nullptr ? new AccessibleBoard(*board) : nullptr;
}

void notifyOfCursor(SpokenBoard& board, QAccessible::Event type)
{
    if (const std::optional<Cell> cursor = board.scene().cursor; cursor && board.hasFocus()) {
        QAccessibleEvent event(&board, type);
        event.setChild(board.scene().sheet.rules().numberOf(*cursor));
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace

SpokenBoard::SpokenBoard(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(makeAccessibleBoard);
}

BoardLayout SpokenBoard::boardLayout() const
{
    return BoardLayout(scene_.sheet.rules().side(), QRectF(rect()), BoardLayout::Coordinates::Shown,
                       devicePixelRatioF())
        .withCentreMarks(scene_.centreMarks);
}

void SpokenBoard::setScene(const Scene& scene)
{
    const Scene before = std::exchange(scene_, scene);
    const std::optional<Cell> cursor = scene.cursor;
    if (scene.sheet.rules().side() != before.sheet.rules().side()) {
        QAccessibleTableModelChangeEvent reset(this, QAccessibleTableModelChangeEvent::ModelReset);
        QAccessible::updateAccessibility(&reset);
        notifyOfCursor(*this, QAccessible::Focus);
    } else if (cursor != before.cursor) {
        notifyOfCursor(*this, QAccessible::Focus);
    } else if (cursor && speechOf(before, *cursor) != speechOf(scene, *cursor)) {
        notifyOfCursor(*this, QAccessible::NameChanged);
    }
}

void SpokenBoard::focusInEvent(QFocusEvent* event)
{
    QWidget::focusInEvent(event);
    notifyOfCursor(*this, QAccessible::Focus);
}

} // namespace tokisuji

#include "core/formats/grids/grid_assembler.h"

#include "core/formats/cell_text.h"
#include "core/formats/grids/row_cells.h"
#include "core/formats/refusal.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace tokisuji {
namespace {

/// Enough to see a grid of one cell a line whole, and what follows it.
constexpr std::ptrdiff_t rowsAhead = std::ptrdiff_t{2} * Cell::count;

bool isCertain(const GridRow& row)
{
    return row.role == GridRow::Role::Certain;
}

std::optional<RowChoice> likeliestChoice(const std::vector<RowChoice>& choices)
{
    std::vector<FoundGrid> grids;
    grids.reserve(choices.size());
    for (const RowChoice& choice : choices) {
        grids.push_back(choice.grid);
    }
    if (grids.empty()) {
        return std::nullopt;
    }
    if (const std::optional<std::size_t> meant = likeliestOf(grids)) {
        return choices[*meant];
    }
    return RowChoice{{grids[0].line, unclearFillers()},
                     std::ranges::max(choices, {}, &RowChoice::end).end};
}

} // namespace

void GridAssembler::add(GridRow row)
{
    row.afterGap = std::exchange(afterGap_, false);
    rows_.push_back(std::move(row));
    if (std::ssize(rows_) > rowsAhead) {
        takeFront();
    }
}

void GridAssembler::border(const QString& text)
{
    // A Markdown table must have a header above its rule, so people leave it empty.
    static const QRegularExpression markdownRule(QStringLiteral(R"(^\s*(?:\|[-: ]+){9,}\|\s*$)"));
    if (!rows_.empty() && rows_.back().role == GridRow::Role::Filler &&
        (rows_.size() == 1 || rows_.back().afterGap) && markdownRule.match(text).hasMatch()) {
        afterGap_ = rows_.back().afterGap;
        rows_.pop_back();
    }
}

bool GridAssembler::isBetweenBands() const
{
    const std::ptrdiff_t rows = certainRows(0, std::ssize(rows_));
    return rows % gridSide != 0 && rows % boxSide == 0;
}

void GridAssembler::finish()
{
    while (!rows_.empty()) {
        takeFront();
    }
}

std::ptrdiff_t GridAssembler::nextGap(std::ptrdiff_t from) const
{
    return std::find_if(rows_.begin() + from, rows_.end(), std::mem_fn(&GridRow::afterGap)) -
           rows_.begin();
}

std::ptrdiff_t GridAssembler::certainRows(std::ptrdiff_t from, std::ptrdiff_t to) const
{
    return std::count_if(rows_.begin() + from, rows_.begin() + to, isCertain);
}

bool GridAssembler::isFramed(const RowChoice& choice) const
{
    return certainRows(choice.end, nextGap(choice.end)) == 0;
}

bool GridAssembler::startsProperPuzzle(std::ptrdiff_t first) const
{
    return std::ranges::any_of(rowChoices(rows_, first), &FoundGrid::isProper, &RowChoice::grid);
}

std::optional<std::ptrdiff_t> GridAssembler::nextProperStart() const
{
    // Whole bands of two copies of a puzzle make a proper one too, so a start from which the rest
    // comes out even is preferred.
    std::optional<std::ptrdiff_t> found;
    for (std::ptrdiff_t first = 1;
         first < std::min(std::ssize(rows_), std::ptrdiff_t{2} * gridSide); ++first) {
        const bool even = certainRows(first, std::ssize(rows_)) % gridSide == 0;
        if ((even || !found) && rows_[first].role != GridRow::Role::Filler &&
            startsProperPuzzle(first)) {
            if (even) {
                return found && first - *found >= gridSide ? found : first;
            }
            found = first;
        }
    }
    return found;
}

bool GridAssembler::takeColumnOfCells()
{
    QStringList cells;
    for (const GridRow& row : rows_) {
        // A bar alone was an empty cell of an HTML table.
        const QString cell =
            row.text.trimmed() == u"|" ? QStringLiteral(".") : withoutSeparators(row.text);
        const bool sukaku =
            cell.size() == gridSide && isSlotted(cell) && !digitsAmong(cell).empty();
        if ((cell.size() != 1 && !sukaku) || (cells.size() == Cell::count && row.afterGap)) {
            break;
        }
        cells << cell;
    }
    if (cells.size() <= Cell::count / 2) {
        return false;
    }
    if (cells.size() >= rowsAhead) {
        cells.resize(Cell::count);
    }
    const Record record = recordAt(0, [&] { return readRun(cells.join(QString())); });
    const auto* state = std::get_if<PuzzleState>(&record.reading);
    accept({state != nullptr ? FoundGrid{rows_[0].line, Board(*state)}
                             : FoundGrid{rows_[0].line, std::get<Fault>(record.reading)},
            cells.size()});
    return true;
}

bool GridAssembler::takeOtherSize()
{
    constexpr std::array otherSides{4, 6, 8, 12, 16, 25};
    const std::ptrdiff_t side = nextGap(1);
    const bool square =
        std::ranges::count(otherSides, side) > 0 && std::ranges::any_of(allCuts, [&](Cut cut) {
            return std::all_of(rows_.begin(), rows_.begin() + side, [&](const GridRow& row) {
                return cutInto(cut, row.text).size() == side;
            });
        });
    if (square) {
        accept({{rows_[0].line, Refusal::size(side).fault()}, side});
    }
    return square;
}

void GridAssembler::takeFront()
{
    if (takeColumnOfCells() || takeOtherSize()) {
        return;
    }
    // Nine fillers on their own are the empty grid, and no padding of the next.
    if (nextGap(1) == gridSide &&
        std::all_of(rows_.begin(), rows_.begin() + gridSide,
                    [](const GridRow& row) { return row.role == GridRow::Role::Filler; })) {
        accept({{rows_[0].line, Board()}, gridSide});
        return;
    }
    const std::vector<RowChoice> choices = rowChoices(rows_, 0);
    std::vector<RowChoice> framed = choices;
    std::erase_if(framed, [&](const RowChoice& choice) { return !isFramed(choice); });
    const std::optional<RowChoice> marked = likeliestChoice(framed);
    // Rows joined across a gap, or not followed by one, may belong to two grids.
    if (marked &&
        (nextGap(1) >= marked->end ? marked->grid.isPlausible() : marked->grid.isProper())) {
        accept(*marked);
        return;
    }
    const std::optional<RowChoice> any = likeliestChoice(choices);
    const bool proper = any && any->grid.isProper() && nextGap(any->end - boxSide + 1) >= any->end;
    if (proper && startsProperPuzzle(any->end)) {
        accept(*any);
        return;
    }
    // This puzzle or the next is improper or mistyped, or rows are astray.
    const std::ptrdiff_t restart = nextProperStart().value_or(std::ssize(rows_));
    const std::ptrdiff_t block = std::min(nextGap(1), restart);
    const bool inStep = certainRows(0, block) % gridSide == 0 || block > rowsAhead;
    if (marked && marked->end <= restart) {
        accept(*marked);
    } else if (any && (proper ? any->end <= restart : any->end <= block && inStep)) {
        accept(*any);
    } else {
        std::ptrdiff_t end = nextGap(1);
        while (end < restart && nextGap(end + 1) < gridSide) {
            end = nextGap(end + 1);
        }
        reject(restart < gridSide ? restart : std::min(end, restart));
    }
}

void GridAssembler::accept(const RowChoice& choice)
{
    rows_.erase(rows_.begin(), rows_.begin() + choice.end);
    deliver_(choice.grid);
}

void GridAssembler::reject(std::ptrdiff_t count)
{
    RowQueue astray(rows_.begin(), rows_.begin() + count);
    rows_.erase(rows_.begin(), rows_.begin() + count);
    std::erase_if(astray, [](const GridRow& row) { return row.role == GridRow::Role::Filler; });
    // A few lines that merely resemble rows are a heading or a footer.
    constexpr std::size_t longestHeading = 5;
    if (astray.size() > longestHeading || std::ranges::any_of(astray, isCertain)) {
        deliver_({astray[0].line,
                  Fault{Formats::tr("Expected a grid of 9 rows, but found %1 (up to line %2).")
                            .arg(astray.size())
                            .arg(astray.back().line)}});
    }
}

} // namespace tokisuji

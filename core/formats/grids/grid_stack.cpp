#include "core/formats/grids/grid_stack.h"

#include "core/formats/cell_text.h"
#include "core/formats/grids/row_cells.h"
#include "core/formats/refusal.h"

#include <algorithm>

namespace tokisuji {
namespace {

/// No puzzle has fewer, and fewer could stand in an unrelated grid by chance.
constexpr int fewestGivens = 17;

bool holdsAll(const Board& board, const Grid& digits)
{
    return std::ranges::all_of(digits.entriesIn(allCells), [&](Candidate entry) {
        return board.digits.at(entry.cell()) == entry.digit() ||
               board.marks[entry.cell()] == DigitSet{entry.digit()};
    });
}

void placeAll(const Grid& digits, Board& board)
{
    for (const Candidate entry : digits.entriesIn(allCells)) {
        board.place(entry.cell(), entry.digit());
    }
}

} // namespace

void GridStack::add(FoundGrid grid)
{
    if (std::exchange(section_, Section::Puzzle) == Section::State && puzzle_) {
        if (grid.board() == nullptr) {
            spoil(grid.line, std::get<Fault>(grid.reading));
        } else if (held() != nullptr && holdsAll(*grid.board(), held()->givens)) {
            placeAll(grid.board()->digits, *held());
        } else {
            spoil(grid.line, Refusal::damaged("[State]").fault());
        }
        return;
    }
    for (; puzzle_; deliverPuzzle()) {
        if (absorb(grid)) {
            return;
        }
    }
    puzzle_ = std::move(grid);
}

bool GridStack::absorb(const FoundGrid& grid)
{
    Board* puzzle = held();
    const Board* next = grid.board();
    if (puzzle == nullptr || next == nullptr || puzzle->complete || puzzle->digits.isFull() ||
        puzzle->givens.filledCells().size() < fewestGivens || !holdsAll(*next, puzzle->givens)) {
        return false;
    }
    if (next->complete) {
        if (values_ && !holdsAll(*next, values_->board()->digits)) {
            return false;
        }
        placeAll(values_ ? values_->board()->digits : next->digits, *puzzle);
        puzzle->marks = next->marks;
        puzzle->removed = next->removed;
        puzzle->complete = true;
        values_.reset();
        return true;
    }
    if (next->digits.isFull() && grid.isPlausible()) {
        return true; // Its solution.
    }
    if (values_) {
        return false;
    }
    values_ = grid;
    return true;
}

void GridStack::open(Section section, qint64 line)
{
    closeSection();
    if (section == Section::Puzzle) {
        flush();
    }
    section_ = section;
    sectionLine_ = line;
    rowsLeft_ = section == Section::PencilMarks || section == Section::Colours ? gridSide : 0;
}

void GridStack::addRow(qint64 line, const QString& text)
{
    const bool marks = section_ == Section::PencilMarks;
    const QStringList cells = cutInto(marks ? Cut::Fields : Cut::Characters, text);
    const int row = gridSide - rowsLeft_--;
    if (cells.size() != gridSide) {
        spoil(line, Refusal::count(gridSide, cells.size()).fault());
    }
    for (int column = 0; column < gridSide && held() != nullptr; ++column) {
        const Cell cell = Cell::at(row, column);
        const DigitSet digits = digitsAmong(cells[column]);
        if (marks && !std::ranges::all_of(cells[column], isCellChar)) {
            spoil(line, Refusal::damaged("[PencilMarks]").fault());
        } else if (marks) {
            held()->marks[cell] = digits;
        } else if (!digits.empty()) {
            held()->colours[cell] = Colour::fromIndex(digits.first().index());
        }
    }
}

void GridStack::apply(qint64 line, const LoggedMove& move)
{
    if (held() == nullptr) {
        return;
    }
    if (move.cell >= Cell::count || move.digit > Digit::count ||
        (move.digit == 0 && !move.places)) {
        spoil(line, {Formats::tr("This move names a cell or a digit that does not exist.")});
        return;
    }
    const Cell cell = Cell::fromIndex(move.cell);
    if (move.places) {
        held()->place(cell, move.digit == 0 ? std::nullopt : std::optional(Digit::of(move.digit)));
    } else {
        held()->removed.insert(Candidate::of(Digit::of(move.digit), cell));
    }
}

void GridStack::spoil(qint64 line, const Fault& fault)
{
    if (held() != nullptr) {
        puzzle_ = FoundGrid{line, fault};
    }
}

void GridStack::deliverPuzzle()
{
    Record record =
        held() != nullptr ? held()->record() : Record{0, std::get<Fault>(puzzle_->reading)};
    record.line = puzzle_->line;
    puzzle_ = std::exchange(values_, std::nullopt);
    deliver_(std::move(record));
}

void GridStack::closeSection()
{
    if (std::exchange(rowsLeft_, 0) > 0) {
        spoil(sectionLine_, {Formats::tr("This section does not have 9 rows.")});
    }
    section_ = Section::Puzzle;
}

void GridStack::flush()
{
    closeSection();
    while (puzzle_) {
        deliverPuzzle();
    }
}

} // namespace tokisuji

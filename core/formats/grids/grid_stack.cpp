#include "core/formats/grids/grid_stack.h"

#include "core/formats/nine.h"

#include <QRegularExpression>

#include <algorithm>

namespace tokisuji {
namespace {

bool holdsAll(const Board& board, const Grid& digits)
{
    return std::ranges::all_of(digits.filledCells(), [&](Cell cell) {
        return board.digits.at(cell) == digits.at(cell) ||
               board.marks[cell] == DigitSet{*digits.at(cell)};
    });
}

} // namespace

void GridStack::add(FoundGrids found)
{
    if (std::vector<Board>& boards = found.boards; boards.size() > 1) {
        if (boards.size() == 2 && boards[0].digits.isFull()) {
            std::swap(boards[0], boards[1]); // The solution is on the left.
        }
        for (const Board& each : boards) {
            add(FoundGrids{found.line, {each}});
        }
    } else if (!boards.empty() && !boards[0].givens.rules().isClassic()) {
        add(recordAt(found.line, [&] { return boards[0].record(); }));
    } else if (std::exchange(section_, {}) != u"state" || !puzzle_) {
        for (; puzzle_; deliverPuzzle()) {
            if (absorb(found)) {
                return;
            }
        }
        puzzle_ = std::move(found);
    } else if (!boards.empty() && board() != nullptr && holdsAll(boards[0], board()->givens)) {
        board()->write(boards[0].digits);
    } else {
        spoil(found.line, boards.empty() ? found.fault : Refusal::damaged("[State]").fault());
    }
}

void GridStack::add(const Record& record)
{
    flush();
    const auto* state = record.state();
    if (state != nullptr && state->rules().isClassic() && *state == PuzzleState(state->givens) &&
        !record.progress && !record.proviso && record.credits == Credits{}) {
        puzzle_ = {.line = record.line, .boards = {Board(*state)}, .drawn = false};
    } else {
        out_.add(Record(record));
    }
}

bool GridStack::absorb(const FoundGrids& grid)
{
    Board* puzzle = board();
    const Board* next = grid.drawn && !grid.boards.empty() ? grid.boards.data() : nullptr;
    if (puzzle == nullptr || next == nullptr || !puzzle_->drawn || puzzle->complete ||
        puzzle->digits.isFull() || !hasEnoughGivens(puzzle->givens) ||
        !holdsAll(*next, puzzle->givens)) {
        return false;
    }
    if (next->complete) {
        const Grid& digits = (values_ ? values_->boards[0] : *next).digits;
        if (!holdsAll(*next, digits)) {
            return false;
        }
        puzzle->write(digits);
        puzzle->marks = next->marks;
        puzzle->removed = next->removed;
        puzzle->complete = true;
        values_.reset();
    } else if (!next->digits.isFull() || !next->digits.clashes().empty()) { // Not its solution.
        if (values_) {
            return false;
        }
        values_ = grid;
    }
    return true;
}

bool GridStack::isDirective(const QString& text)
{
    static const QRegularExpression directive(QStringLiteral(
        R"(^(?:I\d{3}|E\d{5}|(?i)\[\s*(?:puzzle|state|pencil ?marks|colou?rs)\s*\][,;]*)$)"));
    return !text.isEmpty() && Symbols(u"IE[").contains(text[0]) && text.contains(directive);
}

void GridStack::obey(qint64 line, const QString& directive)
{
    if (directive[0] == u'[') {
        closeSection();
        section_ = directive.toLower().removeIf([](QChar each) { return !each.isLetter(); });
        sectionLine_ = line;
        rowsLeft_ = section_ == u"puzzle" || section_ == u"state" ? 0 : gridSide;
        if (section_ == u"puzzle") {
            flush();
        } else if (rowsLeft_ > 0 && !puzzle_) {
            puzzle_ = {line, {}, Refusal::damaged("[Puzzle]").fault()};
        }
        return;
    }
    const bool places = directive[0] == u'I';
    const int index = directive.sliced(1, 2).toInt();
    const int digit = directive.sliced(3).toInt();
    if (index >= gridCells || digit > gridSide || (digit == 0 && !places)) {
        spoil(line, {Formats::tr("This move names a cell or a digit that does not exist.")});
    } else if (board() != nullptr && places) {
        board()->write(Rules().cellNumbered(index), digitOrBlank(digit));
    } else if (board() != nullptr) {
        board()->removed.insert(Candidate::of(Digit::of(digit), Rules().cellNumbered(index)));
    }
}

bool GridStack::takeSectionRow(qint64 line, const QString& text)
{
    if (rowsLeft_ == 0) {
        return false;
    }
    const bool marks = section_ == u"pencilmarks";
    const Cells cells = cutInto(marks ? Cut::Fields : Cut::Characters, tokensOf(text), gridSide);
    if (std::abs(std::ssize(cells) - gridSide) > 2) {
        closeSection();
        return false;
    }
    const int row = gridSide - rowsLeft_--;
    if (cells.size() != gridSide) {
        spoil(line, Refusal::count(gridSide, std::ssize(cells)).fault());
    }
    for (int column = 0; column < gridSide && board() != nullptr; ++column) {
        const Cell cell = Cell::at(row, column);
        const DigitSet digits = digitsAmong(cells[column]);
        if (marks && !isMostlyCells(cells[column].toString().remove(u' '))) {
            spoil(line, Refusal::damaged("[PencilMarks]").fault());
        } else if (marks) {
            board()->marks[cell] = digits;
        } else if (!digits.empty()) {
            board()->colours[cell] = {Colour::fromIndex(digits.first().index())};
        }
    }
    return true;
}

void GridStack::spoil(qint64 line, const Fault& fault)
{
    if (board() != nullptr) {
        puzzle_ = {line, {}, fault};
    }
}

void GridStack::deliverPuzzle()
{
    Record record = board() != nullptr ? board()->record() : Record{0, puzzle_->fault};
    record.line = puzzle_->line;
    puzzle_ = std::exchange(values_, std::nullopt);
    out_.add(std::move(record));
}

void GridStack::closeSection()
{
    if (std::exchange(rowsLeft_, 0) > 0) {
        spoil(sectionLine_, {Formats::tr("This section does not have 9 rows.")});
    }
    section_.clear();
}

void GridStack::flush()
{
    closeSection();
    while (puzzle_) {
        deliverPuzzle();
    }
}

} // namespace tokisuji

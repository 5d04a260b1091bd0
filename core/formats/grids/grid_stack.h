#pragma once

#include "core/formats/grids/line_kind.h"
#include "core/formats/grids/nine_rows.h"

#include <functional>

namespace tokisuji {

/// Holds a nine-line grid until it is clear what belongs to it: its solution, the sections of an
/// .sdk file, the moves of an .ss file, or the digits and candidates that Simple Sudoku copies
/// below the givens.
class GridStack {
public:
    explicit GridStack(std::function<void(Record)> deliver) : deliver_(std::move(deliver)) {}

    void add(FoundGrid grid);
    void open(Section section, qint64 line);
    /// The open section has rows of its own kind, which are no grid.
    bool wantsRows() const { return rowsLeft_ > 0; }
    void addRow(qint64 line, const QString& text);
    void apply(qint64 line, const LoggedMove& move);
    void flush();
    bool isIdle() const { return !puzzle_ && !wantsRows(); }

private:
    /// False if the grid is another puzzle.
    bool absorb(const FoundGrid& grid);
    void closeSection();
    void deliverPuzzle();
    /// The puzzle in hand is not delivered with a part missing.
    void spoil(qint64 line, const Fault& fault);
    Board* held() { return puzzle_ ? std::get_if<Board>(&puzzle_->reading) : nullptr; }

    std::function<void(Record)> deliver_;
    std::optional<FoundGrid> puzzle_;
    /// A grid that adds digits to the puzzle. It is one of its own unless candidates follow.
    std::optional<FoundGrid> values_;
    Section section_ = Section::Puzzle;
    qint64 sectionLine_ = 0;
    int rowsLeft_ = 0;
};

} // namespace tokisuji

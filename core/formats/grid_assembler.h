#pragma once

#include "core/formats/line_kind.h"

#include <deque>
#include <vector>

namespace tokisuji {

/// Gathers rows into nine-line grids. A grid with a row too few or too many is one fault, and does
/// not borrow rows from its neighbours.
class GridAssembler {
public:
    struct Row {
        qint64 line = 0;
        QString cells;
    };

    /// Finished grids and faults are appended to `out`.
    explicit GridAssembler(std::deque<Record>& out) : out_(out) {}

    void add(Row row) { block_.push_back(std::move(row)); }
    /// An empty line, which ends a grid or only one of its bands or rows.
    void gap();
    /// Anything else that is not part of a grid.
    void finish();
    bool isIdle() const { return block_.empty() && rows_.empty(); }

private:
    void judge();

    std::deque<Record>& out_;
    /// The rows since the last empty line.
    std::vector<Row> block_;
    /// The earlier blocks of the grid in hand.
    std::vector<Row> rows_;
};

} // namespace tokisuji

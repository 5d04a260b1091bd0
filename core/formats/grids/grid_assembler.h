#pragma once

#include "core/formats/grids/row_choice.h"

#include <functional>

namespace tokisuji {

/// Gathers rows into nine-line grids, looking only a little way ahead. A grid with a row too few or
/// too many is one fault, and does not borrow rows from its neighbours.
class GridAssembler {
public:
    explicit GridAssembler(std::function<void(FoundGrid)> deliver) : deliver_(std::move(deliver)) {}

    void add(GridRow row);
    /// An empty line, which ends a grid or only one of its bands or rows.
    void gap() { afterGap_ = true; }
    /// A border or a comment, which may stand inside a grid.
    void border(const QString& text);
    /// Anything else that is not part of a grid.
    void finish();
    bool isIdle() const { return rows_.empty(); }
    bool isBetweenBands() const;

private:
    /// Delivers a grid or a fault for some rows at the front, or finds that they mean nothing.
    void takeFront();
    /// A puzzle or a sukaku written one cell a line.
    bool takeColumnOfCells();
    bool takeOtherSize();
    std::ptrdiff_t certainRows(std::ptrdiff_t from, std::ptrdiff_t to) const;
    bool startsProperPuzzle(std::ptrdiff_t first) const;
    /// Whether a grid's end is marked: only rows that are not certain lie before the next gap.
    bool isFramed(const RowChoice& choice) const;
    /// Where a proper puzzle starts, if that is out of step with the front.
    std::optional<std::ptrdiff_t> nextProperStart() const;
    std::ptrdiff_t nextGap(std::ptrdiff_t from) const;
    void accept(const RowChoice& choice);
    void reject(std::ptrdiff_t count);

    std::function<void(FoundGrid)> deliver_;
    RowQueue rows_;
    bool afterGap_ = false;
};

} // namespace tokisuji

#include "core/formats/grids/fragments.h"

#include "core/exact/solver.h"
#include "core/formats/cell_text.h"
#include "core/formats/refusal.h"

#include <algorithm>

namespace tokisuji {

QString Fragments::joined() const
{
    QString cells;
    for (const Piece& piece : pieces_) {
        cells += piece.cells;
    }
    return cells;
}

void Fragments::add(qint64 line, const QString& cells)
{
    const bool sukaku = cells.size() == Cell::count;
    if (!pieces_.empty() && (pieces_[0].cells.size() == Cell::count) != sukaku) {
        flush();
    }
    pieces_.push_back({line, cells});
    while (joined().size() > (sukaku ? Candidate::count : Cell::count)) {
        deliverFirst();
    }
    if (pieces_.size() > 1) {
        deliverIfWhole(joined(), std::ranges::all_of(pieces_, [&](const Piece& piece) {
                           return piece.cells.size() == cells.size();
                       }));
    }
}

bool Fragments::finishWith(const QString& cells)
{
    return !pieces_.empty() && !cells.isEmpty() && deliverIfWhole(joined() + cells, false);
}

bool Fragments::deliverIfWhole(const QString& cells, bool evenly)
{
    if (cells.size() != Cell::count && cells.size() != Candidate::count) {
        return false;
    }
    Record record = recordAt(pieces_[0].line, [&] { return readRun(cells); });
    const auto* state = std::get_if<PuzzleState>(&record.reading);
    // Two damaged lines can add up to 81 cells by chance, but then not to a puzzle.
    if (state == nullptr ||
        !(evenly ? state->givens.clashes().empty() : verdictOf(state->givens) == Verdict::One)) {
        return false;
    }
    pieces_.clear();
    deliver_(std::move(record));
    return true;
}

void Fragments::deliverFirst()
{
    deliver_(recordAt(pieces_[0].line, [&] { return readRun(pieces_[0].cells); }));
    pieces_.erase(pieces_.begin());
}

void Fragments::flush()
{
    while (!pieces_.empty()) {
        deliverFirst();
    }
}

} // namespace tokisuji

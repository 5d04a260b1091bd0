#include "ui/session/scan_check.h"

#include <algorithm>

namespace tokisuji {

ScanCheck::ScanCheck(std::vector<Find> finds) : finds_(std::move(finds))
{
    for (const Find& find : finds_) {
        printed_.push_back(find.grid() != nullptr ? find.grid()->givens.filledCells() : CellSet{});
    }
    show(0);
}

CellSet ScanCheck::doubtful() const
{
    return current().grid() != nullptr ? current().grid()->doubtful : CellSet{};
}

CellSet ScanCheck::disowned() const
{
    const ScannedGrid* const scanned = current().grid();
    return scanned != nullptr ? (printed_.at(index_) & scanned->digits.filledCells()) -
                                    scanned->givens.filledCells()
                              : CellSet{};
}

int ScanCheck::gridsInDoubt() const
{
    return static_cast<int>(std::ranges::count_if(finds_, &Find::isDoubtful));
}

Scene ScanCheck::scene() const
{
    const ScannedGrid* const scanned = current().grid();
    if (scanned == nullptr) {
        return {Sheet(state())};
    }
    Scene scene{Sheet(PuzzleState(scanned->givens))};
    scene.sheet.digits = scanned->digits;
    for (const Candidate mark : scanned->marks) {
        Marks& marks = scene.sheet.notes[mark.cell()].marks;
        marks.written.insert(mark.digit());
        marks.insisted.insert(mark.digit());
    }
    constexpr Colour yellow = Colour::fromIndex(2);
    for (const Cell cell : scanned->doubtful) {
        scene.sheet.notes[cell].colours = {yellow};
    }
    scene.errors = scanned->digits.clashes();
    scene.selection = CellSet{cursor_} - scanned->doubtful;
    scene.cursor = cursor_;
    return scene;
}

void ScanCheck::show(int index)
{
    index_ = index;
    cursor_ = doubtful().empty() ? Cell() : doubtful().first();
}

void ScanCheck::write(std::optional<Digit> digit)
{
    ScannedGrid* const scanned = grid();
    if (scanned == nullptr) {
        return;
    }
    if (scanned->givens.at(cursor_) || scanned->givens == scanned->digits) {
        scanned->givens.set(cursor_, digit);
    }
    scanned->digits.set(cursor_, digit);
    scanned->marks -= within(scanned->marks, {cursor_});
    scanned->doubtful.erase(cursor_);
    scanned->changed.erase(cursor_);
}

void ScanCheck::toggleMark(Digit digit)
{
    if (ScannedGrid* const scanned = grid(); scanned != nullptr && !scanned->digits.at(cursor_)) {
        const Candidate mark = Candidate::of(digit, cursor_);
        scanned->marks.set(mark, !scanned->marks.contains(mark));
    }
}

void ScanCheck::toggleGiven()
{
    if (ScannedGrid* const scanned = grid()) {
        scanned->givens.set(cursor_, scanned->givens.at(cursor_) ? std::nullopt
                                                                 : scanned->digits.at(cursor_));
    }
}

void ScanCheck::approve()
{
    if (ScannedGrid* const scanned = grid()) {
        scanned->doubtful.erase(cursor_);
        scanned->changed.erase(cursor_);
    }
    goToNextDoubt();
}

void ScanCheck::goToNextDoubt()
{
    const CellSet later =
        doubtful().where([this](Cell cell) { return cell.index() > cursor_.index(); });
    if (!doubtful().empty()) {
        cursor_ = (later.empty() ? doubtful() : later).first();
    }
}

} // namespace tokisuji

#pragma once

#include "core/scan/picture_reader.h"
#include "ui/render/scene.h"

namespace tokisuji {

/// The puzzles of a picture, while the player checks and corrects them.
class ScanCheck {
public:
    /// None of them is a fault, and there is at least one.
    explicit ScanCheck(std::vector<Find> finds);

    const std::vector<Find>& finds() const { return finds_; }
    int index() const { return index_; }
    const Find& current() const { return finds_.at(index_); }
    Cell cursor() const { return cursor_; }
    /// Of the grid in view.
    CellSet doubtful() const;
    /// Those that were read as givens, and that the player has made their own.
    CellSet disowned() const;
    int gridsInDoubt() const;
    PuzzleState state() const { return std::get<PuzzleState>(current().record().reading); }
    Scene scene() const;

    void show(int index);
    void select(Cell cell) { cursor_ = cell; }
    /// In an empty cell the digit is a given, unless the picture has digits written in.
    void write(std::optional<Digit> digit);
    void toggleMark(Digit digit);
    void toggleGiven();
    /// The cursor's cell is right as it stands. Goes on to the next doubtful one.
    void approve();
    void goToNextDoubt();

private:
    /// Null for a puzzle from a QR code, which needs no check.
    ScannedGrid* grid() { return std::get_if<ScannedGrid>(&finds_.at(index_).what); }

    std::vector<Find> finds_;
    /// Of each find, as it was read.
    std::vector<CellSet> printed_;
    int index_ = 0;
    Cell cursor_;
};

} // namespace tokisuji

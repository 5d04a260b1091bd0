#pragma once

#include "core/formats/record.h"

namespace tokisuji {

/// What other programs keep of a game, cell by cell. The readers fill one in.
struct Board {
    /// Classic.
    Board() = default;
    explicit Board(const Rules& rules) : givens(rules), digits(rules) {}
    explicit Board(const PuzzleState& state)
        : givens(state.givens), digits(state.digits), removed(state.removed)
    {
    }

    /// A given, or else a player's digit or an erasure, which leaves a given alone.
    void write(Cell cell, std::optional<Digit> digit, bool given = false);
    void write(const Grid& grid, bool given = false);
    /// The lone-digit rule: an empty cell's only mark is a digit if no peer still lists it.
    Grid loneDigits() const;

    /// The marks are facts if they are complete, or if every empty cell has some. Otherwise they
    /// are the player's notes.
    Record record(const Credits& credits = {}) const;

    Grid givens;
    Grid digits;
    Table<Cell, DigitSet> marks;
    /// The marks list every candidate that is left, in each cell that has any.
    bool complete = false;
    CandidateSet removed;
    Table<Cell, DigitSet> cornerMarks;
    Table<Cell, ColourSet> colours;
    std::chrono::duration<double> elapsed{};
};

/// No classic puzzle has fewer than 17, and fewer could stand in an unrelated grid by chance.
bool hasEnoughGivens(const Grid& digits);
/// So many digits clash that they are other numbers, and no puzzle with a few slips.
bool isNoise(const Grid& digits);

/// Whether `grid` has every digit of `earlier`, each in its cell.
bool keepsDigitsOf(const Grid& grid, const Grid& earlier);
/// The removed candidates that no digit on the board accounts for.
CandidateSet removalsToWrite(const PuzzleState& state);

/// Bit 0 stands for 1.
DigitSet digitsInMask(unsigned mask);

} // namespace tokisuji

#pragma once

#include "core/formats/grids/grid_row.h"
#include "core/formats/record.h"

#include <vector>

namespace tokisuji {

struct EmptyLine {};
/// A border or a comment. It may stand inside a nine-line grid.
struct Decoration {};

/// A title, a rating or any other words.
struct Prose {
    /// Such as `Solutions`.
    bool headsAnswers = false;
    bool hasLink = false;
};

/// `#A` and the like.
struct Credit {
    QString Credits::* field;
    QString text;
};

/// A heading of an .sdk file.
enum class Section : std::uint8_t { Puzzle, State, PencilMarks, Colours };

/// A move of an .ss file: `I388` or `E78007`.
struct LoggedMove {
    bool places = false;
    int cell = 0;
    int digit = 0;
};

/// Cells that may go on in the next line: too few for a puzzle, or one row of a sukaku.
struct Fragment {
    QString cells;
};

struct WholePuzzles {
    /// Their lines are not set.
    std::vector<Record> records;
    bool headsAnswers = false;
};

using LineKind = std::variant<EmptyLine, Decoration, Prose, Credit, Section, LoggedMove, Fragment,
                              GridRow, WholePuzzles>;

/// Recognises a line by its structure. Digits are never just collected: hashes, dates and ratings
/// hold digits too.
LineKind classifyLine(const QString& unfolded);

} // namespace tokisuji

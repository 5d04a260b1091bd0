#pragma once

#include "core/formats/grid_assembler.h"
#include "core/formats/text_source.h"

#include <deque>
#include <optional>

namespace tokisuji {

/// Streams the puzzles of a text: 81-character lines, nine-line grids and library lines, in any
/// mixture. Each comes with its line number, and a bad one does not affect the others. An input
/// with no puzzle gives one fault, so there is always at least one record. A saved game gives the
/// position that it has reached.
class PuzzleReader {
public:
    explicit PuzzleReader(QIODevice& device);

    std::optional<Record> next();

private:
    void takeLine();
    void end();

    TextSource text_;
    std::deque<Record> ready_;
    GridAssembler grids_{ready_};
    bool ended_;
    bool anyRecord_ = false;
};

} // namespace tokisuji

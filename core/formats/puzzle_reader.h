#pragma once

#include "core/formats/grids/free_text.h"
#include "core/formats/programs/xml_puzzles.h"
#include "core/formats/text_source.h"

#include <deque>
#include <optional>

namespace tokisuji {

/// Streams the puzzles of a text, in any mixture of the formats in docs/formats.md. Each comes with
/// its line number, and a bad one does not affect the others. An input with no puzzle gives one
/// fault, so there is always at least one record.
class PuzzleReader {
public:
    explicit PuzzleReader(QIODevice& device) : text_(device) {}

    std::optional<Record> next();

private:
    /// Takes one line, one document, or one puzzle of an XML document.
    void advance();
    void end();

    TextSource text_;
    std::deque<Record> ready_;
    FreeText lines_{ready_};
    std::optional<XmlPuzzles> xml_;
    bool ended_ = false;
    bool anyRecord_ = false;
};

} // namespace tokisuji

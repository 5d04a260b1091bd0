#pragma once

#include "core/formats/grids/free_text.h"
#include "core/formats/text_source.h"

namespace tokisuji {

/// Streams the puzzles of a text, in any mixture of the formats in docs/formats.md. Each comes with
/// its line number, and a bad one does not affect the others. An input with no puzzle gives one
/// fault, so there is always at least one record.
class PuzzleReader {
public:
    explicit PuzzleReader(QIODevice& device, Watcher watcher = {})
        : text_(device, std::move(watcher))
    {
    }

    std::optional<Record> next();
    /// The same without copying: a record is large. False at the end.
    bool readInto(Record& record);

private:
    /// Takes one line, one document, or one puzzle of a document that is streamed.
    void advance();
    void end();

    TextSource text_;
    std::deque<Record> ready_;
    FreeText lines_{text_, ready_};
    /// Gives the next record of a document that is streamed.
    std::function<std::optional<Record>()> document_;
    bool ended_ = false;
    bool anyRecord_ = false;
};

} // namespace tokisuji

#pragma once

#include "core/formats/grids/fragments.h"
#include "core/formats/grids/grid_assembler.h"
#include "core/formats/grids/grid_stack.h"

#include <deque>

namespace tokisuji {

/// Turns lines of text into records, in the order of the text.
class FreeText {
public:
    explicit FreeText(std::deque<Record>& out) : out_(out) {}
    ~FreeText() = default;
    Q_DISABLE_COPY_MOVE(FreeText)

    void take(qint64 line, const QString& text);
    /// Delivers whatever was waiting for more lines.
    void flush();

    /// Nothing read so far bears on the next line.
    bool isIdle() const
    {
        return grids_.isIdle() && fragments_.isIdle() && stack_.isIdle() && !inAnswers_ &&
               !hasCredits_;
    }
    void notePuzzle() { anyPuzzle_ = true; }
    bool sawLink() const { return sawLink_; }

private:
    void takeOther(qint64 line, LineKind kind);
    void deliver(Record record);

    std::deque<Record>& out_;
    GridStack stack_{[this](Record record) { deliver(std::move(record)); }};
    GridAssembler grids_{[this](FoundGrid grid) { stack_.add(std::move(grid)); }};
    Fragments fragments_{[this](Record record) { deliver(std::move(record)); }};
    /// For the next puzzle.
    Credits credits_;
    bool hasCredits_ = false;
    /// Under a heading such as `Solutions`, where full grids are no puzzles.
    bool inAnswers_ = false;
    bool anyPuzzle_ = false;
    bool sawLink_ = false;
};

} // namespace tokisuji

#pragma once

#include "core/formats/grids/grid_assembler.h"
#include "core/formats/nine.h"
#include "core/formats/text_source.h"

namespace tokisuji {

/// Turns lines of text into records, in the order of the text. A line is recognised by its
/// structure. Digits are never just collected: hashes, dates and ratings hold digits too.
class FreeText {
public:
    /// Once `text` is stopped, the lines that are waiting are not read.
    FreeText(TextSource& text, std::deque<Record>& out) : text_(text), captions_(out) {}
    ~FreeText() = default;
    Q_DISABLE_COPY_MOVE(FreeText)

    void take(qint64 line, const QString& unfolded);
    /// Reads lines until no more than `kept` are waiting for those below them.
    void readWaiting(std::size_t kept = 0);
    /// A record from a document among the lines.
    void add(const Record& record);
    /// Delivers whatever was waiting, as before a puzzle. False if something bears on that puzzle.
    bool settle();
    void end();

    bool sawLink() const { return sawLink_; }

private:
    void read(TypedLine& line);
    void deliver(const Record& record);
    /// False for a line of another kind.
    bool takePuzzles(qint64 line, const QString& text);
    /// `words` are the rest of their line.
    void takeWhole(qint64 line, std::vector<Record> records, const QString& words);
    void takeCells(TypedLine& typed);
    void takeComment(const QString& text, const QString& unfolded);
    /// False if the words name no rule.
    bool takeRule(const QString& words);
    void takeHeading(const QString& words);
    void flush();

    TextSource& text_;
    /// A line is read only when enough of those below it are known.
    std::deque<TypedLine> waiting_;
    Captions captions_;
    GridStack stack_{captions_};
    GridAssembler grids_{gridSide, stack_};
    /// Since the last cells.
    bool sawGap_ = false;
    bool afterDate_ = false;
    bool sawLink_ = false;
};

} // namespace tokisuji

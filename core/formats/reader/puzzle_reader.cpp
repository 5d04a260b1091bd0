#include "core/formats/reader/puzzle_reader.h"

#include "core/formats/nine.h"
#include "core/formats/programs/links.h"
#include "core/formats/programs/solo.h"
#include "core/formats/programs/xml_saves.h"
#include "core/formats/reader/html.h"
#include "core/formats/reader/json.h"
#include "core/formats/searches.h"
#include "core/model/notation.h"

namespace tokisuji {
namespace {

void readSolo(TextSource& text, FreeText& out)
{
    out.add(recordAt(text.line(), [&] { return readSoloSave(text); }));
}

void readLine(TextSource& text, FreeText& out)
{
    const std::optional<QByteArrayView> bytes = text.peekLine();
    if (!bytes) {
        text.skipLine();
        throw Refusal::tooLong();
    }
    out.take(text.line(), QString::fromUtf8(bytes->chopped(bytes->endsWith('\n') ? 1 : 0)));
    text.skip(bytes->size());
}

struct Format {
    /// Is shown the text from the first character of a line that is no space.
    bool (*startsAt)(QByteArrayView text);
    /// One of these takes the document: at once, or a record at a time. It may throw a Refusal.
    void (*read)(TextSource& text, FreeText& out) = nullptr;
    std::function<std::optional<Record>()> (*stream)(TextSource& text) = nullptr;
};

/// The first that recognises a document reads it.
constexpr std::array formats{
    Format{.startsAt = startsXmlSave, .stream = streamXmlSave},
    Format{startsJson, readJson},
    Format{startsSoloSave, readSolo},
    Format{startsHtml, readHtml},
    Format{[](QByteArrayView) { return true; }, readLine},
};

/// Whether every digit is in its own slot of a group of nine. The first digit mostly settles it.
bool mayBeSukaku(QByteArrayView line)
{
    bool anyDigit = false;
    for (qsizetype i = 0; i < gridCells; ++i) {
        if (line[i] > '0') {
            if (line[i] - '1' != i % gridSide) {
                return false;
            }
            anyDigit = true;
        }
    }
    return anyDigit;
}

/// A line of 81 ASCII digits and dots above another like it, so with no rule below. Large files
/// hold little else, so it is read from its bytes, to the same result as any other line.
std::optional<Grid> plainGrid(TextSource& text)
{
    constexpr qsizetype size = gridCells + 1;
    const QByteArrayView lines = text.peek(2 * size);
    if (lines.size() < 2 * size || lines[size - 1] != '\n' || lines.back() != '\n' ||
        lines[size] > '9' || lines[size] < '.' || lines.sliced(size).contains(' ') ||
        mayBeSukaku(lines)) {
        return std::nullopt;
    }
    return fromNotation<Grid>({lines.data(), gridCells});
}

} // namespace

std::optional<Record> PuzzleReader::next()
{
    Record record;
    return readInto(record) ? std::optional(std::move(record)) : std::nullopt;
}

bool PuzzleReader::readInto(Record& record)
{
    while (ready_.empty() && !ended_) {
        const std::optional<Grid> grid = document_ ? std::nullopt : plainGrid(text_);
        if (!grid || !lines_.settle()) {
            advance();
        } else if (ready_.empty()) {
            anyRecord_ = true;
            text_.skipLine(gridCells + 1);
            record.line = text_.line() - 1;
            record.reading.emplace<PuzzleState>(*grid);
            record.credits = {};
            record.progress.reset();
            return true;
        }
    }
    if (ready_.empty()) {
        return false;
    }
    anyRecord_ = true;
    record = std::move(ready_.front());
    ready_.pop_front();
    settleProviso(record, [this] { return text_.isStopped(); });
    return true;
}

void PuzzleReader::advance()
{
    if (const std::optional<Record> record = document_ ? document_() : std::nullopt) {
        lines_.add(*record);
        return;
    }
    document_ = nullptr;
    if (text_.isStopped() || text_.atEnd()) {
        end();
        return;
    }
    QByteArrayView ahead = text_.peek(2 * limits::kibibyte);
    while (ahead.startsWith(' ') || ahead.startsWith('\t')) {
        ahead = ahead.sliced(1);
    }
    const Format& format =
        *std::ranges::find_if(formats, [&](const Format& each) { return each.startsAt(ahead); });
    const qint64 line = text_.line();
    try {
        if (format.stream != nullptr) {
            document_ = format.stream(text_);
        } else {
            format.read(text_, lines_);
        }
    } catch (const Refusal& refusal) {
        lines_.add({line, refusal.fault()});
    }
}

void PuzzleReader::end()
{
    ended_ = true;
    lines_.end();
    if (!text_.error().isEmpty()) {
        ready_.push_back({text_.line(), Fault{text_.error()}});
    } else if (!anyRecord_ && ready_.empty()) {
        ready_.push_back(
            {1, lines_.sawLink()
                    ? onlyALink()
                    : Fault{Formats::tr(
                          "No puzzle found. Expected a line of 81 cells, nine rows of nine "
                          "cells, a saved game, or a link that holds a puzzle.")}});
    }
}

} // namespace tokisuji

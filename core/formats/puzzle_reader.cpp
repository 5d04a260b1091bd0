#include "core/formats/puzzle_reader.h"

#include "core/formats/encoding.h"
#include "core/formats/limits.h"
#include "core/formats/programs/json_puzzles.h"
#include "core/formats/programs/links.h"
#include "core/formats/programs/solo.h"
#include "core/model/notation.h"

namespace tokisuji {
namespace {

/// Whether every digit is in its own slot of a group of nine. The first digit mostly settles it.
bool mayBeSukaku(QByteArrayView line)
{
    bool anyDigit = false;
    for (qsizetype i = 0; i < Cell::count; ++i) {
        if (line[i] > '0') {
            if (line[i] - '1' != i % gridSide) {
                return false;
            }
            anyDigit = true;
        }
    }
    return anyDigit;
}

/// A line of 81 ASCII digits and dots, with its end. Large files hold little else, so it is read
/// from its bytes, to the same result as any other line.
std::optional<Grid> plainGrid(QByteArrayView line)
{
    if (line.size() != Cell::count + 1 || line.back() != '\n' || mayBeSukaku(line)) {
        return std::nullopt;
    }
    return fromNotation<Grid>({line.data(), Cell::count});
}

} // namespace

std::optional<Record> PuzzleReader::next()
{
    while (ready_.empty() && !ended_) {
        if (const std::optional<Grid> grid =
                !xml_ && lines_.isIdle() ? plainGrid(text_.peek(Cell::count + 1)) : std::nullopt) {
            anyRecord_ = true;
            lines_.notePuzzle();
            text_.skipLine(Cell::count + 1);
            return Record{text_.line() - 1, PuzzleState(*grid)};
        }
        advance();
    }
    if (ready_.empty()) {
        return std::nullopt;
    }
    anyRecord_ = true;
    Record record = std::move(ready_.front());
    ready_.pop_front();
    return record;
}

void PuzzleReader::advance()
{
    if (xml_) {
        if (std::optional<Record> record = xml_->next()) {
            ready_.push_back(std::move(*record));
        } else {
            xml_.reset();
        }
        return;
    }
    const qint64 line = text_.line();
    const QByteArrayView ahead = text_.peek(2 * limits::kibibyte);
    if (ahead.isEmpty()) {
        end();
    } else if (ahead.front() == '\n') {
        lines_.take(line, {});
        text_.skipLine(1);
    } else if (XmlPuzzles::startsAt(ahead)) {
        lines_.flush();
        xml_.emplace(text_);
    } else if (startsJson(ahead)) {
        lines_.flush();
        std::ranges::move(readJsonPuzzles(text_), std::back_inserter(ready_));
    } else if (startsSoloSave(ahead)) {
        lines_.flush();
        ready_.push_back(readSoloSave(text_));
    } else if (const std::optional<QByteArrayView> bytes = text_.peekThrough('\n')) {
        lines_.take(line, decoded(*bytes).remove(u'\n'));
        text_.skip(bytes->size());
    } else {
        lines_.flush();
        ready_.push_back(
            {line, Fault{Formats::tr("The line is longer than %1 bytes.").arg(limits::line)}});
        text_.skipLongLine();
    }
}

void PuzzleReader::end()
{
    ended_ = true;
    lines_.flush();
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

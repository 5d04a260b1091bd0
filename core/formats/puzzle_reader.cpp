#include "core/formats/puzzle_reader.h"

#include "core/formats/encoding.h"
#include "core/formats/game_file.h"
#include "core/formats/limits.h"

namespace tokisuji {
namespace {

/// A line of 81 ASCII digits and dots, with its end. Large files hold little else.
std::optional<Grid> plainGrid(QByteArrayView line)
{
    if (line.size() != Cell::count + 1 || line.back() != '\n') {
        return std::nullopt;
    }
    Grid grid;
    for (const Cell cell : allCells) {
        const char byte = line[cell.index()];
        if (byte >= '1' && byte <= '9') {
            grid.set(cell, Digit::of(byte - '0'));
        } else if (byte != '.' && byte != '0') {
            return std::nullopt;
        }
    }
    return grid;
}

} // namespace

PuzzleReader::PuzzleReader(QIODevice& device) : text_(device), ended_(isGameFile(device))
{
    if (ended_) {
        const GameReading reading = readGameFile(device);
        const auto* saved = std::get_if<SavedGame>(&reading);
        ready_.push_back({1, saved != nullptr ? Reading(saved->game.sheet().state())
                                              : Reading(std::get<Fault>(reading))});
    }
}

std::optional<Record> PuzzleReader::next()
{
    while (ready_.empty() && !ended_) {
        if (const auto grid =
                grids_.isIdle() ? plainGrid(text_.peek(Cell::count + 1)) : std::nullopt) {
            anyRecord_ = true;
            text_.skipLine(Cell::count + 1);
            return Record{text_.line() - 1, PuzzleState(*grid)};
        }
        if (text_.atEnd()) {
            end();
        } else {
            takeLine();
        }
    }
    if (ready_.empty()) {
        return std::nullopt;
    }
    anyRecord_ = true;
    Record record = std::move(ready_.front());
    ready_.pop_front();
    return record;
}

void PuzzleReader::takeLine()
{
    const qint64 number = text_.line();
    const std::optional<QByteArrayView> bytes = text_.peekThrough('\n');
    const LineKind kind =
        bytes ? classifyLine(folded(decoded(*bytes)).remove(u'\n'))
              : WholePuzzles{
                    {Fault{Formats::tr("The line is longer than %1 bytes.").arg(limits::line)}}};
    bytes ? text_.skip(bytes->size()) : text_.skipLongLine();
    if (const auto* row = std::get_if<GridRow>(&kind)) {
        grids_.add({number, row->cells});
    } else if (std::holds_alternative<EmptyLine>(kind)) {
        grids_.gap();
    } else if (!std::holds_alternative<Decoration>(kind)) {
        grids_.finish();
    }
    if (const auto* puzzles = std::get_if<WholePuzzles>(&kind)) {
        for (const Reading& reading : puzzles->readings) {
            ready_.push_back({number, reading});
        }
    }
}

void PuzzleReader::end()
{
    ended_ = true;
    grids_.finish();
    if (!text_.error().isEmpty()) {
        ready_.push_back({text_.line(), Fault{text_.error()}});
    } else if (!anyRecord_ && ready_.empty()) {
        ready_.push_back({1, Fault{Formats::tr("No puzzle found. Expected a line of 81 cells, nine "
                                               "rows of nine cells, or a HoDoKu library line.")}});
    }
}

} // namespace tokisuji

#include "core/formats/puzzle_reader.h"

#include "core/formats/game_file.h"

namespace tokisuji {

PuzzleReader::PuzzleReader(QIODevice& device) : lines_(device), ended_(isGameFile(device))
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
        if (const std::optional<LineSource::Line> line = lines_.next()) {
            take(*line);
        } else {
            end();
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

void PuzzleReader::take(const LineSource::Line& line)
{
    lastLine_ = line.number;
    const LineKind kind =
        line.tooLong
            ? WholePuzzles{{Fault{
                  Formats::tr("The line is longer than %1 bytes.").arg(LineSource::longestLine)}}}
            : classifyLine(line.text);
    if (const auto* row = std::get_if<GridRow>(&kind)) {
        grids_.add({line.number, row->cells});
    } else if (std::holds_alternative<EmptyLine>(kind)) {
        grids_.gap();
    } else if (!std::holds_alternative<Decoration>(kind)) {
        grids_.finish();
    }
    if (const auto* puzzles = std::get_if<WholePuzzles>(&kind)) {
        for (const Reading& reading : puzzles->readings) {
            ready_.push_back({line.number, reading});
        }
    }
}

void PuzzleReader::end()
{
    ended_ = true;
    grids_.finish();
    if (!lines_.error().isEmpty()) {
        ready_.push_back({lastLine_, Fault{Formats::tr("Reading failed: %1").arg(lines_.error())}});
    } else if (!anyRecord_ && ready_.empty()) {
        ready_.push_back({1, Fault{Formats::tr("No puzzle found. Expected a line of 81 cells, nine "
                                               "rows of nine cells, or a HoDoKu library line.")}});
    }
}

} // namespace tokisuji

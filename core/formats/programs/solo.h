#pragma once

#include "core/formats/record.h"
#include "core/formats/text_source.h"

#include <vector>

/// Solo, of Simon Tatham's Portable Puzzle Collection.
namespace tokisuji {

/// The game ids in a line, such as `3x3:b4b2c5...`, alone or at the end of a link.
std::vector<Record> puzzlesInSoloIds(const QString& line);

bool startsSoloSave(QByteArrayView text);
/// Takes the lines of one save, and replays its moves.
Record readSoloSave(TextSource& text);

} // namespace tokisuji

#pragma once

#include "core/formats/record.h"
#include "core/play/game.h"

#include <QIODevice>
#include <QJsonObject>

#include <chrono>

/// The .tokisuji file. See docs/formats.md.
namespace tokisuji {

inline constexpr int gameFileVersion = 1;

struct SavedGame {
    Game game;
    std::chrono::milliseconds elapsed{};
    int hints = 0;
};

using GameReading = std::variant<SavedGame, Fault>;

/// Everything but the moves, which the library keeps apart so that it can add them one by one.
QJsonObject headOf(const SavedGame& saved);
/// Reads a head with its "moves" added.
GameReading gameFromJson(const QJsonObject& object);

/// Looks at the start of the device without consuming it.
bool isGameFile(QIODevice& device);
GameReading readGameFile(QIODevice& device);

/// Replaces the file atomically. Returns why it could not, or an empty string.
QString writeGameFile(const SavedGame& saved, const QString& path);

} // namespace tokisuji

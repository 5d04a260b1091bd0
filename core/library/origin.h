#pragma once

#include <QDate>

#include <variant>

namespace tokisuji {

enum class GameId : qint64 {};
enum class CollectionId : qint64 {};

struct Generated {};
/// Opened, pasted or typed in.
struct Imported {};
struct Daily {
    QDate date;
};
struct InCollection {
    CollectionId collection{};
    int index = 0;
};

/// Where a game's puzzle came from.
using Origin = std::variant<Generated, Imported, Daily, InCollection>;

} // namespace tokisuji

#pragma once

#include "core/play/journal.h"

#include <QCoreApplication>
#include <QString>

#include <chrono>
#include <memory>
#include <variant>

namespace tokisuji {

/// The translation context of the readers' messages.
class Formats {
    Q_DECLARE_TR_FUNCTIONS(Formats)
};

/// Why something could not be read, in the user's language.
struct Fault {
    QString cause;
};

using Reading = std::variant<PuzzleState, Fault>;

/// What a file says about its puzzle. Each is one short line of plain text, or empty.
struct Credits {
    QString title;
    QString author;
    QString comment;

    bool operator==(const Credits&) const = default;
};

/// A game as a file holds it. Its puzzle has not been judged.
struct Progress {
    PuzzleState start;
    History history{};
    std::chrono::milliseconds elapsed{};
    int hints = 0;
    Journal journal{};
};

/// Why a puzzle seems to have rules that were not read, unless it has only one solution. The search
/// may be long, so the PuzzleReader makes it last, where it can be stopped.
struct Proviso {
    enum class Ground : std::uint8_t {
        Words,    ///< they may be only a title, and the candidates may be part of the puzzle
        Solution, ///< one is stored, and it obeys the rules that were read
        Drawing,  ///< likewise, but the rules are a guess, so a search that is cut short fails
    };

    Ground ground{};
    Fault fault;
};

/// A puzzle, or what stood in its place, and the line where it is.
struct Record {
    qint64 line = 0;
    Reading reading;
    Credits credits{};
    /// Set if the file holds more than the position: notes, colours, moves or a clock.
    std::shared_ptr<const Progress> progress{};
    /// Never set in a record that a PuzzleReader gives.
    std::optional<Proviso> proviso{};

    /// Null for a fault.
    const PuzzleState* state() const { return std::get_if<PuzzleState>(&reading); }
    /// For a record that holds a puzzle.
    Progress asGame() const
    {
        return progress ? *progress : Progress{std::get<PuzzleState>(reading)};
    }
};

} // namespace tokisuji

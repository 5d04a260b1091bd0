#pragma once

#include "core/formats/record.h"

#include <functional>
#include <vector>

namespace tokisuji {

/// Joins a puzzle that is wrapped over a few lines, and a sukaku of nine. Lines that make neither
/// are each read on their own.
class Fragments {
public:
    explicit Fragments(std::function<void(Record)> deliver) : deliver_(std::move(deliver)) {}

    void add(qint64 line, const QString& cells);
    /// Takes a line that looks like a row, if it is the end of the puzzle in hand.
    bool finishWith(const QString& cells);
    void flush();
    bool isIdle() const { return pieces_.empty(); }

private:
    struct Piece {
        qint64 line;
        QString cells;
    };

    QString joined() const;
    bool deliverIfWhole(const QString& cells, bool evenly);
    void deliverFirst();

    std::function<void(Record)> deliver_;
    std::vector<Piece> pieces_;
};

} // namespace tokisuji

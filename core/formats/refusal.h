#pragma once

#include "core/formats/limits.h"
#include "core/formats/record.h"
#include "core/model/design.h"

#include <stdexcept>

namespace tokisuji {

/// Ends the reading of one entry, from however deep inside it.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& cause) : std::runtime_error(cause.toStdString()) {}

    /// `part` is the format's own name for the field at fault.
    static Refusal damaged(const QString& part)
    {
        return Refusal(Formats::tr("The puzzle is damaged: “%1” is missing or wrong.").arg(part));
    }
    static Refusal variant(const QString& name)
    {
        return Refusal(Formats::tr("This is a variant with other rules (%1), which Tokisuji does "
                                   "not play, or cannot read in this form.")
                           .arg(name));
    }
    static Refusal size(qint64 side)
    {
        const bool played = side >= smallestSide && side <= largestSide;
        return Refusal(
            (played ? Formats::tr("This grid is %1×%1. Tokisuji reads only 9×9 in this format.")
                    : Formats::tr("This grid is %1×%1. Tokisuji plays grids from 4×4 to 16×16."))
                .arg(side));
    }
    static Refusal count(qint64 expected, qint64 found)
    {
        return Refusal(Formats::tr("Expected %1 cells, but found %2.").arg(expected).arg(found));
    }

    static Refusal noise()
    {
        return Refusal(Formats::tr("Too many digits are repeated here for it to be a puzzle."));
    }
    static Refusal tooLarge()
    {
        return Refusal(Formats::tr("The document is larger than %1 MiB.")
                           .arg(limits::document / limits::mebibyte));
    }
    static Refusal tooDeep(int levels = limits::nesting)
    {
        return Refusal(Formats::tr("The document is nested more than %1 levels deep.").arg(levels));
    }
    static Refusal tooLong()
    {
        return Refusal(Formats::tr("The line is longer than %1 bytes.").arg(limits::line));
    }

    Fault fault() const { return {QString::fromUtf8(what())}; }
};

/// Refuses the entry as damaged in its `part`, unless something holds.
inline void requireOf(const char* part, bool holds)
{
    if (!holds) {
        throw Refusal::damaged(part);
    }
}

/// The record that `read` returns, or the fault for which it refused, at `line`.
template <typename Read>
Record recordAt(qint64 line, const Read& read)
{
    try {
        Record record = read();
        record.line = line;
        return record;
    } catch (const Refusal& refusal) {
        return {line, refusal.fault()};
    }
}

} // namespace tokisuji

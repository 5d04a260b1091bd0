#pragma once

#include "core/formats/refusal.h"

#include <QIODevice>
#include <QStringDecoder>

#include <functional>
#include <optional>

namespace tokisuji {

/// Asked often while an input is read. Reading stops when it returns false.
using Watcher = std::function<bool()>;

/// Streams a text as UTF-8 with LF for every line ending, and counts its lines. A view that it
/// returns lasts until the next peek.
class TextSource {
public:
    TextSource(QIODevice& device, Watcher watcher) : device_(device), watcher_(std::move(watcher))
    {
    }

    /// The next `size` bytes, or all that are left.
    QByteArrayView peek(qsizetype size)
    {
        while (buffer_.size() - offset_ < size && !ended_ && refill()) {
        }
        return {buffer_.constData() + offset_, std::min(size, buffer_.size() - offset_)};
    }
    /// The next line with its end. None if that is over limits::line.
    std::optional<QByteArrayView> peekLine();
    /// Passes over bytes that have been peeked.
    void skip(qsizetype size);
    /// The same for one line and its end, which need no counting.
    void skipLine(qsizetype size)
    {
        offset_ += size;
        ++line_;
    }
    /// Passes over a line of any length, and gives up on the input if the line does not end.
    void skipLine();
    /// Abandons the input if the watcher says so.
    bool isStopped();
    /// Throws the refusal, and reads no further.
    [[noreturn]] void giveUp(const Refusal& refusal);

    bool atEnd() { return peek(1).isEmpty(); }
    /// Of the next byte, from 1.
    qint64 line() const { return line_; }
    /// Why the text ended early, or is no text at all.
    const QString& error() const { return error_; }

private:
    bool refill();
    void abandon();

    QIODevice& device_;
    Watcher watcher_;
    /// None while the bytes have been plain ASCII.
    std::optional<QStringDecoder> decoder_;
    QByteArray buffer_;
    qsizetype offset_ = 0;
    qint64 line_ = 1;
    bool started_ = false;
    bool ended_ = false;
    bool afterReturn_ = false;
    QString error_;
};

} // namespace tokisuji

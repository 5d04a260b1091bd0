#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QStringDecoder>

#include <optional>

namespace tokisuji {

/// Streams the bytes of a text and counts its lines. UTF-16 and UTF-32 arrive as UTF-8, and every
/// line ending as LF. A view that it returns lasts until the next peek.
class TextSource {
public:
    explicit TextSource(QIODevice& device) : device_(device) {}

    /// The next `size` bytes, or all that are left.
    QByteArrayView peek(qsizetype size)
    {
        while (buffer_.size() - offset_ < size && refill()) {
        }
        return {buffer_.constData() + offset_, std::min(size, buffer_.size() - offset_)};
    }
    /// Up to and including the next `last`, or to the end. None if that is over limits::line.
    std::optional<QByteArrayView> peekThrough(char last);
    /// Passes over bytes that have been peeked.
    void skip(qsizetype size);
    /// The same for one line and its end, which need no counting.
    void skipLine(qsizetype size)
    {
        offset_ += size;
        ++line_;
    }
    /// Passes over a line of any length, and gives up on the input if the line does not end.
    void skipLongLine();
    /// Reads no further.
    void abandon();

    bool atEnd() { return peek(1).isEmpty(); }
    /// Of the next byte, from 1.
    qint64 line() const { return line_; }
    /// Why the text ended early, or is no text at all.
    const QString& error() const { return error_; }

private:
    bool refill();
    void unifyLineEnds(QByteArray& chunk);

    QIODevice& device_;
    std::optional<QStringDecoder> wide_;
    QByteArray buffer_;
    qsizetype offset_ = 0;
    qint64 line_ = 1;
    bool started_ = false;
    bool ended_ = false;
    bool afterReturn_ = false;
    QString error_;
};

} // namespace tokisuji

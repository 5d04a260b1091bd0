#pragma once

#include <QByteArray>
#include <QIODevice>
#include <QStringDecoder>

#include <optional>

namespace tokisuji {

/// Streams the lines of a text, whatever its line ending. The encoding is told from the content:
/// UTF-16, UTF-8, else CP932. Full-width characters are folded to their ordinary forms.
class LineSource {
public:
    /// Longer lines are skipped unread, so that no input can exhaust memory.
    static constexpr qsizetype longestLine = qsizetype{64} * 1024;

    struct Line {
        qint64 number = 0;
        QString text;
        bool tooLong = false;
    };

    explicit LineSource(QIODevice& device) : device_(device) {}

    std::optional<Line> next();
    /// The device's message, if reading failed part of the way.
    const QString& error() const { return error_; }

private:
    bool refill();
    /// The bytes up to the next line end; none at the end of the input.
    std::optional<QByteArray> nextBytes();

    QIODevice& device_;
    /// Set for UTF-16, which is turned into UTF-8 as it arrives.
    std::optional<QStringDecoder> wide_;
    QByteArray chunk_;
    qsizetype offset_ = 0;
    bool started_ = false;
    bool ended_ = false;
    bool afterReturn_ = false;
    qint64 number_ = 0;
    QString error_;
};

} // namespace tokisuji

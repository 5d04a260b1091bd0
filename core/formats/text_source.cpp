#include "core/formats/text_source.h"

#include "core/formats/encoding.h"
#include "core/formats/limits.h"
#include "core/formats/record.h"

#include <algorithm>
#include <utility>

namespace tokisuji {

bool TextSource::refill()
{
    constexpr qsizetype chunkSize = 32 * limits::kibibyte;
    if (ended_) {
        return false;
    }
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    const qint64 size = device_.read(chunk.data(), chunkSize);
    if (size < 0) {
        error_ = Formats::tr("Reading failed: %1").arg(device_.errorString());
    }
    ended_ = size <= 0;
    chunk.resize(ended_ ? 0 : size);
    const bool first = !std::exchange(started_, true);
    if (const auto encoding = first ? wideEncodingOf(chunk) : std::nullopt) {
        wide_.emplace(*encoding);
    }
    if (wide_) {
        chunk = QString((*wide_)(chunk)).toUtf8();
    }
    if (first && !ended_) {
        error_ = whyNotText(chunk);
        ended_ = !error_.isEmpty();
        chunk.remove(0, chunk.startsWith("\xEF\xBB\xBF") ? 3 : 0);
    }
    if (!ended_) {
        unifyLineEnds(chunk);
        buffer_.remove(0, std::exchange(offset_, 0));
        buffer_.append(chunk);
    }
    return !ended_;
}

void TextSource::unifyLineEnds(QByteArray& chunk)
{
    if (afterReturn_ || chunk.contains('\r')) {
        char* out = chunk.data();
        for (const char byte : chunk) {
            if (!std::exchange(afterReturn_, byte == '\r') || byte != '\n') {
                *out++ = byte == '\r' ? '\n' : byte;
            }
        }
        chunk.resize(out - chunk.data());
    }
    // The line and paragraph separators of Unicode, which word processors put on the clipboard.
    if (chunk.contains('\xE2')) {
        chunk.replace("\xE2\x80\xA8", "\n").replace("\xE2\x80\xA9", "\n");
    }
}

std::optional<QByteArrayView> TextSource::peekThrough(char last)
{
    for (const qsizetype size : {limits::kibibyte, limits::line + 1}) {
        const QByteArrayView ahead = peek(size);
        if (const qsizetype found = ahead.indexOf(last); found >= 0) {
            return ahead.first(found + 1);
        }
        if (ahead.size() < size) {
            return ahead;
        }
    }
    return std::nullopt;
}

void TextSource::skip(qsizetype size)
{
    line_ += std::ranges::count(peek(size), '\n');
    offset_ += size;
}

void TextSource::skipLongLine()
{
    for (qsizetype skipped = 0; skipped < limits::document; skipped += limits::line) {
        if (const std::optional<QByteArrayView> rest = peekThrough('\n')) {
            skip(rest->size());
            return;
        }
        skip(limits::line);
    }
    error_ = Formats::tr("The line goes on for over %1 MiB, so the rest was not read.")
                 .arg(limits::document / limits::mebibyte);
    abandon();
}

void TextSource::abandon()
{
    ended_ = true;
    buffer_.clear();
    offset_ = 0;
}

} // namespace tokisuji

#include "core/formats/text_source.h"

#include "core/formats/encoding.h"

#include <algorithm>
#include <array>
#include <utility>

namespace tokisuji {
namespace {

/// Why a file that starts with these bytes, which decode to `text`, is no text; else empty.
QString whyNotText(QByteArrayView start, QByteArrayView text)
{
    const auto startsWithAny = [&](std::initializer_list<QByteArrayView> signatures) {
        return std::ranges::any_of(signatures, [&](auto each) { return start.startsWith(each); });
    };
    if (startsWithAny({"PK\x03\x04", "\xD0\xCF\x11\xE0", "\x1F\x8B"})) {
        return Formats::tr("This is a workbook, an office document or an archive. Copy the grid "
                           "from it, save it as CSV or text, or unpack it.");
    }
    if (startsWithAny({"%PDF-", "\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF"})) {
        return Formats::tr("This is a picture or a PDF, but only text can be read here.");
    }
    const auto controls = std::ranges::count_if(text, [](uchar byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r') && byte != '\x1B';
    });
    return controls > 8 && controls > start.size() / 16 ? Formats::tr("This is not a text file.")
                                                        : QString();
}

} // namespace

bool TextSource::refill()
{
    constexpr qsizetype chunkSize = 32 * limits::kibibyte;
    if (isStopped()) {
        return false;
    }
    std::array<char, chunkSize> space;
    const qint64 size = device_.read(space.data(), chunkSize);
    if (size < 0) {
        error_ = Formats::tr("Reading failed: %1").arg(device_.errorString());
    }
    ended_ = size <= 0;
    if (ended_) {
        return false;
    }
    QByteArray bytes(space.data(), size);
    const bool first = !std::exchange(started_, true);
    if (first) {
        decoder_ = declaredDecoder(bytes);
    }
    if (!decoder_ && !isPlainAscii(bytes)) {
        // The first such byte may be the last of the chunk.
        decoder_ = detectedDecoder(bytes += device_.read(limits::kibibyte));
    }
    QByteArray chunk = decoder_ ? QString((*decoder_)(bytes)).toUtf8() : bytes;
    if (first) {
        error_ = whyNotText(bytes, chunk);
        ended_ = !error_.isEmpty();
    }
    if (ended_) {
        return false;
    }
    // A chunk may end between CR and LF.
    const bool afterReturn = std::exchange(afterReturn_, chunk.endsWith('\r'));
    chunk.remove(0, afterReturn && chunk.startsWith('\n') ? 1 : 0);
    // Word processors put Unicode's line and paragraph separators on the clipboard.
    for (const QByteArrayView end : {"\r\n", "\r", "\xE2\x80\xA8", "\xE2\x80\xA9"}) {
        if (chunk.contains(end[0])) {
            chunk.replace(end, "\n");
        }
    }
    buffer_.remove(0, std::exchange(offset_, 0)).append(chunk);
    return true;
}

std::optional<QByteArrayView> TextSource::peekLine()
{
    for (const qsizetype size : {limits::kibibyte, limits::line + 1}) {
        const QByteArrayView ahead = peek(size);
        if (const qsizetype found = ahead.indexOf('\n'); found >= 0) {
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
    const QByteArrayView skipped = peek(size);
    line_ += skipped.count('\n');
    offset_ += skipped.size();
}

void TextSource::skipLine()
{
    for (qsizetype skipped = 0; skipped < limits::document; skipped += limits::line) {
        if (const std::optional<QByteArrayView> rest = peekLine()) {
            skip(rest->size());
            return;
        }
        skip(limits::line);
    }
    error_ = Formats::tr("The line goes on for over %1 MiB, so the rest was not read.")
                 .arg(limits::document / limits::mebibyte);
    abandon();
}

bool TextSource::isStopped()
{
    const bool stopped = watcher_ && !watcher_();
    if (stopped) {
        abandon();
    }
    return stopped;
}

void TextSource::giveUp(const Refusal& refusal)
{
    abandon();
    throw Refusal(refusal);
}

void TextSource::abandon()
{
    ended_ = true;
    buffer_.clear();
    offset_ = 0;
}

} // namespace tokisuji

#include "core/formats/line_source.h"

namespace tokisuji {
namespace {

std::optional<QStringConverter::Encoding> utf16EncodingOf(const QByteArray& start)
{
    if (start.startsWith("\xFF\xFE") || (start.size() > 1 && start[0] != 0 && start[1] == 0)) {
        return QStringConverter::Utf16LE;
    }
    if (start.startsWith("\xFE\xFF") || (start.size() > 1 && start[0] == 0 && start[1] != 0)) {
        return QStringConverter::Utf16BE;
    }
    return std::nullopt;
}

QString decodeLine(const QByteArray& bytes)
{
    QStringDecoder utf8(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = utf8(bytes);
    if (utf8.hasError()) {
        // Invalid if Qt was built without ICU. The digits are readable all the same.
        if (QStringDecoder cp932("Shift_JIS"); cp932.isValid()) {
            text = cp932(bytes);
        }
    }
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    return text.normalized(QString::NormalizationForm_KC);
}

} // namespace

bool LineSource::refill()
{
    constexpr qsizetype chunkSize = qsizetype{16} * 1024;
    chunk_.resize(chunkSize);
    const qint64 size = ended_ ? 0 : device_.read(chunk_.data(), chunkSize);
    if (size < 0) {
        error_ = device_.errorString();
    }
    ended_ = size <= 0;
    chunk_.resize(ended_ ? 0 : size);
    offset_ = 0;
    if (!started_) {
        started_ = true;
        if (const auto encoding = utf16EncodingOf(chunk_)) {
            wide_.emplace(*encoding);
        }
    }
    if (wide_) {
        chunk_ = QString((*wide_)(chunk_)).toUtf8();
    }
    return !ended_;
}

std::optional<QByteArray> LineSource::nextBytes()
{
    QByteArray bytes;
    while (offset_ < chunk_.size() || refill()) {
        while (offset_ < chunk_.size()) {
            const char byte = chunk_.at(offset_++);
            const bool secondOfPair = afterReturn_ && byte == '\n';
            afterReturn_ = byte == '\r';
            if (secondOfPair) {
                continue;
            }
            if (byte == '\r' || byte == '\n') {
                return bytes;
            }
            if (bytes.size() <= longestLine) {
                bytes += byte;
            }
        }
    }
    return bytes.isEmpty() ? std::nullopt : std::optional(bytes);
}

std::optional<LineSource::Line> LineSource::next()
{
    const std::optional<QByteArray> bytes = nextBytes();
    if (!bytes) {
        return std::nullopt;
    }
    const bool tooLong = bytes->size() > longestLine;
    return Line{++number_, tooLong ? QString() : decodeLine(*bytes), tooLong};
}

} // namespace tokisuji

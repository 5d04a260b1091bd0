#include "core/formats/programs/json_text.h"

#include "core/formats/encoding.h"
#include "core/formats/limits.h"
#include "core/formats/refusal.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace tokisuji {
namespace {

/// Finds where a document ends, and measures it before Qt builds anything from it.
class JsonExtent {
public:
    /// How many of these bytes belong to the document.
    qsizetype scan(QByteArrayView bytes)
    {
        qsizetype size = 0;
        while (size < bytes.size() && !ended_) {
            // In a file of one object a line, a line that is cut short must not swallow the next.
            ended_ = bytes[size] == '{' && lines_ == 1 && last_ == '\n' && depth_ > 0 &&
                     firstLineSize_ > 2;
            if (!ended_) {
                take(bytes[size++]);
            }
        }
        return size;
    }

    bool ended() const { return ended_; }

    void checkLimits() const
    {
        if (deepest_ > limits::nesting) {
            throw Refusal::tooDeep();
        }
        if (bytes_ > limits::document) {
            throw Refusal::tooLarge();
        }
        if (values_ > limits::values) {
            throw Refusal(
                Formats::tr("The document holds more than %1 values.").arg(limits::values));
        }
    }

private:
    void take(char byte)
    {
        ++bytes_;
        firstLineSize_ += lines_ == 0 && byte > ' ' ? 1 : 0;
        lines_ += byte == '\n' ? 1 : 0;
        last_ = byte;
        if (inString_) {
            inString_ = byte != '\n' && (escaped_ || byte != '"');
            escaped_ = !escaped_ && byte == '\\';
        } else if (byte == '"') {
            inString_ = true;
        } else if (byte == '{' || byte == '[') {
            deepest_ = std::max(deepest_, ++depth_);
            ++values_;
        } else if (byte == '}' || byte == ']') {
            ended_ = --depth_ <= 0;
        } else if (byte == ',') {
            ++values_;
        }
    }

    qsizetype bytes_ = 0;
    qsizetype values_ = 0;
    qsizetype lines_ = 0;
    qsizetype firstLineSize_ = 0;
    int depth_ = 0;
    int deepest_ = 0;
    char last_ = 0;
    bool inString_ = false;
    bool escaped_ = false;
    bool ended_ = false;
};

} // namespace

bool startsJson(QByteArrayView text)
{
    static const QRegularExpression start(QStringLiteral(
        R"(^[ \t]*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|(?:\[\s*){1,3}(?:\d|null|".?"),\s*\n|\[{3}[\d"n][^\n]{200}))"));
    const QByteArrayView trimmed = text.trimmed();
    return (trimmed.startsWith('{') || trimmed.startsWith('[')) &&
           start.match(QString::fromLatin1(text)).hasMatch();
}

QJsonValue takeJson(TextSource& text)
{
    JsonExtent extent;
    QByteArray bytes;
    while (!extent.ended() && !text.atEnd()) {
        const QByteArrayView ahead = text.peek(limits::line);
        const qsizetype size = extent.scan(ahead);
        bytes.append(ahead.first(size));
        text.skip(size);
        try {
            extent.checkLimits();
        } catch (const Refusal&) {
            text.abandon();
            throw;
        }
    }
    return parseJson(decoded(bytes).toUtf8());
}

QJsonValue parseJson(const QByteArray& bytes)
{
    JsonExtent extent;
    extent.scan(bytes);
    extent.checkLimits();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Refusal(
            Formats::tr("This is not valid JSON: it is damaged or cut short at its line %1.")
                .arg(bytes.left(error.offset).count('\n') + 1));
    }
    return document.isObject() ? QJsonValue(document.object()) : QJsonValue(document.array());
}

} // namespace tokisuji

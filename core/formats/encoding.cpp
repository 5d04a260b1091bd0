#include "core/formats/encoding.h"

#include "core/formats/limits.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <unicode/ucsdet.h>

#include <algorithm>
#include <span>

namespace tokisuji {
namespace {

bool isPlainByte(char byte)
{
    return static_cast<signed char>(byte) > 0;
}

bool isInvisible(QChar character)
{
    const bool variationSelector = character >= u'\uFE00' && character <= u'\uFE0F';
    return variationSelector || character.category() == QChar::Other_Format ||
           character.category() == QChar::Mark_Enclosing ||
           (character.category() == QChar::Other_Control && !character.isSpace());
}

/// What ICU is shown: the text around its first telling byte, after its line ends. ICU knows UTF-16
/// by the ASCII among the first 15 units, and a Japanese grid has no other.
QByteArray sampleOf(const QByteArray& bytes)
{
    constexpr qsizetype units = 15;
    QByteArray ends;
    for (qsizetype at = 0; at + 1 < bytes.size() && ends.size() < 2 * units; at += 2) {
        const auto [low, high] = std::minmax({bytes[at], bytes[at + 1]});
        if ((high == '\n' || high == '\r') && low == '\0') {
            ends += bytes.sliced(at, 2).replace('\r', '\n');
        }
    }
    const qsizetype telling = std::ranges::find_if_not(bytes, isPlainByte) - bytes.begin();
    const qsizetype start = std::max<qsizetype>(telling / 2 - units, 0) * 2;
    // It must not end within a character, and none goes on with a byte below `@`.
    const auto* end =
        std::find_if(std::min(bytes.begin() + start + limits::kibibyte / 2, bytes.end()),
                     bytes.end(), [](uchar byte) { return byte < '@'; });
    // One alone may be the end of a line and of a C string.
    return ends.repeated(ends.size() > 2 ? units : 0).left(2 * units) +
           QByteArray(bytes.begin() + start, end - bytes.begin() - start);
}

} // namespace

bool isPlainAscii(QByteArrayView bytes)
{
    // With no early exit, the compiler takes many bytes at once.
    signed char least = 1;
    for (const char byte : bytes) {
        least = std::min(least, static_cast<signed char>(byte));
    }
    return least > 0;
}

bool isPrintableAscii(const QString& text)
{
    return std::ranges::all_of(text, [](QChar each) {
        return static_cast<char16_t>(each.unicode() - u' ') <= u'~' - u' ' || each == u'\t';
    });
}

std::optional<QStringDecoder> declaredDecoder(QByteArrayView start)
{
    if (const auto marked = QStringConverter::encodingForData(start)) {
        return QStringDecoder(*marked);
    }
    const QByteArray declaration = start.first(start.indexOf('>') + 1).trimmed().toByteArray();
    if (!declaration.startsWith("<?xml")) {
        return std::nullopt;
    }
    QXmlStreamReader xml(QString::fromLatin1(declaration));
    xml.readNext();
    const QByteArray name = xml.documentEncoding().toLatin1();
    // A declaration that could be read byte by byte is in no UTF-16, whatever it says.
    QStringDecoder decoder(name.isEmpty() ? "none" : name.constData());
    return decoder.isValid() && QString(decoder(declaration)).startsWith(u"<?xml")
               ? std::optional<QStringDecoder>(std::in_place, name.constData())
               : std::nullopt;
}

QStringDecoder detectedDecoder(QByteArrayView bytes)
{
    // Those that puzzles come in, each with the confidence that a stray byte or two can earn it.
    // Its statistics are of prose, so among all that it knows it takes a grid for Cyrillic.
    static constexpr std::array<std::pair<const char*, int>, 5> known{
        {{"UTF-16LE", 50}, {"UTF-16BE", 50}, {"UTF-8", 0}, {"ISO-8859-1", 0}, {"Shift_JIS", 0}}};
    const QByteArray sample = sampleOf(bytes.toByteArray());
    UErrorCode status = U_ZERO_ERROR;
    static thread_local const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
    int count = 0;
    const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
    for (const auto& [name, noise] : known) {
        for (const UCharsetMatch* match : std::span(matches, count)) {
            if (qstrcmp(name, ucsdet_getName(match, &status)) == 0 &&
                ucsdet_getConfidence(match, &status) > noise) {
                return QStringDecoder(name);
            }
        }
    }
    return QStringDecoder("windows-1252");
}

QString folded(QString text)
{
    if (isPrintableAscii(text)) {
        return text;
    }
    if (text.contains(u'\x1B')) {
        static const QRegularExpression colour(QStringLiteral(R"(\x1B\[[\d;]*[A-Za-z])"));
        text.remove(colour); // Copied from a terminal, and full of digits.
    }
    return text.removeIf(isInvisible).normalized(QString::NormalizationForm_KC);
}

QString excerpt(QStringView text)
{
    QString kept;
    for (const char32_t code : text.toString().simplified().left(limits::credit).toUcs4()) {
        if (QChar::isPrint(code)) {
            kept += QChar::fromUcs4(code);
        }
    }
    return kept.simplified();
}

} // namespace tokisuji

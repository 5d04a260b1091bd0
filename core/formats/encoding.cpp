#include "core/formats/encoding.h"

#include "core/formats/limits.h"
#include "core/formats/record.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace tokisuji {
namespace {

bool startsWithAny(QByteArrayView start, std::initializer_list<QByteArrayView> signatures)
{
    return std::ranges::any_of(signatures,
                               [&](QByteArrayView each) { return start.startsWith(each); });
}

bool isInvisible(QChar character)
{
    const bool variationSelector = character >= u'\uFE00' && character <= u'\uFE0F';
    return variationSelector || character.category() == QChar::Other_Format ||
           character.category() == QChar::Mark_Enclosing ||
           (character.category() == QChar::Other_Control && !character.isSpace());
}

} // namespace

std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView start)
{
    if (const auto marked = QStringConverter::encodingForData(start)) {
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;
    }
    // A unit whose high byte is 0 or 0xFF is an ASCII or a full-width character, and a puzzle is
    // mostly one or the other.
    std::array<qsizetype, 2> highBytes{};
    for (qsizetype i = 0; i + 1 < start.size(); i += 2) {
        const auto isHigh = [&](qsizetype at) { return start[at] == '\0' || start[at] == '\xFF'; };
        // `0` in one byte order is the full-width space in the other.
        if (isHigh(i) != isHigh(i + 1) && start[i] != '0' && start[i + 1] != '0') {
            ++highBytes.at(isHigh(i) ? 0 : 1);
        }
    }
    const auto [fewer, more] = std::ranges::minmax(highBytes);
    if (more <= start.size() / 64 + 1 || more <= 2 * fewer) {
        return std::nullopt;
    }
    return highBytes[0] == more ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

QString whyNotText(QByteArrayView start)
{
    if (startsWithAny(start, {"PK\x03\x04", "\xD0\xCF\x11\xE0", "\x1F\x8B"})) {
        return Formats::tr("This is a workbook, an office document or an archive. Copy the grid "
                           "from it, save it as CSV or text, or unpack it.");
    }
    if (startsWithAny(start, {"%PDF-", "\x89PNG", "\xFF\xD8\xFF", "GIF8", "RIFF"})) {
        return Formats::tr("This is a picture or a PDF. Tokisuji reads only text, so type the "
                           "puzzle in.");
    }
    const auto controls = std::ranges::count_if(start, [](char byte) {
        return (byte >= '\0' && byte < '\t') || (byte > '\r' && byte < ' ' && byte != '\x1B');
    });
    return controls > 8 && controls > start.size() / 16 ? Formats::tr("This is not a text file.")
                                                        : QString();
}

QString decoded(QByteArrayView bytes)
{
    constexpr auto whole = QStringConverter::Flag::Stateless;
    QStringDecoder utf8(QStringConverter::Utf8, whole);
    QString text = utf8(bytes);
    if (!utf8.hasError()) {
        return text;
    }
    // Invalid if Qt was built without ICU. ASCII digits are readable all the same.
    if (QStringDecoder cp932("Shift_JIS", whole); cp932.isValid()) {
        text = cp932(bytes);
        if (!cp932.hasError() && !text.contains(QChar::ReplacementCharacter)) {
            return text;
        }
    }
    return QString::fromLatin1(bytes);
}

QString folded(QString text)
{
    if (text.contains(u'\x1B')) {
        static const QRegularExpression colour(QStringLiteral(R"(\x1B\[[\d;]*[A-Za-z])"));
        text.remove(colour); // Copied from a terminal, and full of digits.
    }
    return text.removeIf(isInvisible).normalized(QString::NormalizationForm_KC);
}

QString excerpt(const QString& text)
{
    QString kept;
    for (const char32_t code : text.simplified().left(limits::credit).toUcs4()) {
        if (QChar::isPrint(code)) {
            kept += QChar::fromUcs4(code);
        }
    }
    return kept.simplified();
}

} // namespace tokisuji

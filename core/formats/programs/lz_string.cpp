#include "core/formats/programs/lz_string.h"

#include "core/formats/limits.h"
#include "core/formats/refusal.h"

#include <bit>
#include <vector>

namespace tokisuji {
namespace {

Refusal brokenLink()
{
    return Refusal(Formats::tr("The link is damaged or cut short."));
}

/// Each character holds six bits, highest first. A number's bits come lowest first.
class Base64Bits {
public:
    explicit Base64Bits(QStringView text) : text_(text) {}

    unsigned read(int count)
    {
        constexpr int perCharacter = 6;
        unsigned number = 0;
        for (int bit = 0; bit < count; ++bit, ++position_) {
            const unsigned six = valueAt(position_ / perCharacter);
            number |= (six >> (perCharacter - 1 - position_ % perCharacter) & 1U) << bit;
        }
        return number;
    }

private:
    unsigned valueAt(qsizetype index) const
    {
        constexpr QStringView alphabet =
            u"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        QChar character = index < text_.size() ? text_[index] : QChar();
        if (character == u' ' || character == u'-') {
            character = character == u' ' ? u'+' : u'/';
        }
        const qsizetype value = alphabet.indexOf(character);
        if (value < 0) {
            throw brokenLink();
        }
        return static_cast<unsigned>(value);
    }

    QStringView text_;
    qsizetype position_ = 0;
};

} // namespace

QString lzStringDecompressed(QStringView base64)
{
    // LZW. Every phrase has been written out before, so the dictionary only points into the output.
    struct Phrase {
        qsizetype start = 0;
        qsizetype size = 0;
    };
    enum Code : std::uint8_t { NarrowLetter, WideLetter, End };
    std::vector<Phrase> phrases(End + 1);
    std::optional<Phrase> previous;
    Base64Bits bits(base64);
    QString text;
    while (true) {
        const std::size_t code = bits.read(static_cast<int>(std::bit_width(phrases.size())));
        Phrase current{text.size(), 1};
        if (code == End) {
            return text;
        }
        if (code < End) {
            text += QChar(bits.read(code == NarrowLetter ? 8 : 16));
            phrases.push_back(current);
        } else if (code <= phrases.size() && previous) {
            // The one code beyond the dictionary is the phrase that this very step defines.
            const Phrase known =
                code < phrases.size() ? phrases[code] : Phrase{previous->start, previous->size + 1};
            current.size = known.size;
            for (qsizetype i = 0; i < known.size; ++i) {
                text += text.at(known.start + i);
            }
        } else {
            throw brokenLink();
        }
        if (text.size() > limits::link) {
            throw Refusal(
                Formats::tr("The link unpacks to more than %1 characters.").arg(limits::link));
        }
        if (previous) {
            phrases.push_back({previous->start, previous->size + 1});
        }
        previous = current;
    }
}

} // namespace tokisuji

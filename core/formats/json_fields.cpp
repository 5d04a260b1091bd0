#include "core/formats/json_fields.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"

namespace tokisuji {

Refusal badField(const char* key)
{
    return Refusal(Formats::tr("The saved game is damaged: “%1” is missing or wrong.").arg(key));
}

Grid FieldReader::grid(const char* key) const
{
    try {
        return gridIn(object[key].toString(), rules);
    } catch (const Refusal&) {
        throw badField(key);
    }
}

qint64 FieldReader::number(const char* key, qint64 least, qint64 most) const
{
    const qint64 value = object[key].toInteger(least - 1);
    return value >= least && value <= most ? value : throw badField(key);
}

std::chrono::milliseconds FieldReader::time(const char* key) const
{
    constexpr std::chrono::milliseconds longestPlay = std::chrono::years(100);
    return std::chrono::milliseconds(number(key, 0, longestPlay.count()));
}

QJsonArray FieldReader::array(const char* key) const
{
    return object[key].isArray() ? object[key].toArray() : throw badField(key);
}

std::optional<Digit> digitInField(const QJsonValue& value, const char* name, int side)
{
    return digitOrBlank(numberIn(QString(u'0' + scalarText(value)), side, name), side);
}

DigitSet digitsInField(const QJsonObject& object, const char* name, int side)
{
    DigitSet digits;
    for (const QJsonValue value : object[name].toArray()) {
        if (const std::optional<Digit> digit = digitInField(value, name, side)) {
            digits.insert(*digit);
        }
    }
    return digits;
}

QString scalarText(const QJsonValue& value)
{
    if (value.isNull() || value.isUndefined()) {
        return {};
    }
    return value.isString() || value.isDouble() ? folded(value.toVariant().toString()).trimmed()
                                                : QStringLiteral("?");
}

bool isSet(const QJsonValue& value)
{
    if (value.isArray() || value.isObject()) {
        return !value.toArray().isEmpty() || !value.toObject().isEmpty();
    }
    return value.toVariant().toBool();
}

} // namespace tokisuji

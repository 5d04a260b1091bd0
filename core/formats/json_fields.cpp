#include "core/formats/json_fields.h"

#include "core/formats/cell_text.h"
#include "core/formats/encoding.h"

namespace tokisuji {
namespace {

template <typename Named>
Named parseName(const char* key, const QJsonValue& value, const Rules& rules)
{
    const std::optional<Named> named = fromNotation<Named>(value.toString().toStdString(), rules);
    return named ? *named : throw badField(key);
}

template <typename Named>
BitSet<Named> parseNames(const char* key, const QJsonArray& names, const Rules& rules)
{
    BitSet<Named> set;
    for (const QJsonValue name : names) {
        set.insert(parseName<Named>(key, name, rules));
    }
    return set;
}

} // namespace

Refusal badField(const char* key)
{
    return Refusal(Formats::tr("The saved game is damaged: “%1” is missing or wrong.").arg(key));
}

void FieldReader::operator()(const char* key, bool& value) const
{
    value = object[key].isBool() ? object[key].toBool() : throw badField(key);
}

void FieldReader::operator()(const char* key, Digit& digit) const
{
    digit = Digit::of(static_cast<int>(number(key, 1, rules.side())));
}

void FieldReader::operator()(const char* key, Colour& colour) const
{
    colour = Colour::fromIndex(static_cast<int>(number(key, 1, Colour::capacity)) - 1);
}

void FieldReader::operator()(const char* key, Candidate& candidate) const
{
    candidate = parseName<Candidate>(key, object[key], rules);
}

void FieldReader::operator()(const char* key, CellSet& cells) const
{
    cells = parseNames<Cell>(key, array(key), rules);
}

void FieldReader::operator()(const char* key, CandidateSet& candidates) const
{
    candidates = parseNames<Candidate>(key, array(key), rules);
}

void FieldReader::operator()(const char* key, Grid& grid) const
{
    try {
        grid = gridIn(object[key].toString(), rules);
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

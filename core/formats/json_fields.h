#pragma once

#include "core/formats/qt_notation.h"
#include "core/formats/refusal.h"

#include <QJsonObject>

#include <chrono>

/// The fields of JSON: strictly typed in a saved game, and loosely in other programs' files.
/// FieldWriter and FieldReader take the same call, so one function can describe a layout for both.
namespace tokisuji {

/// For a field that is missing or holds something else.
Refusal badField(const char* key);

struct FieldWriter {
    QJsonObject& object;

    template <typename Value>
    void operator()(const char* key, const Value& value) const
    {
        if constexpr (std::is_same_v<Value, bool>) {
            object[key] = value;
        } else if constexpr (std::is_same_v<Value, Digit> || std::is_same_v<Value, Colour>) {
            object[key] = value.index() + 1;
        } else if constexpr (std::is_same_v<Value, Candidate> || std::is_same_v<Value, Grid>) {
            object[key] = fromAscii(notation(value));
        } else if constexpr (std::is_same_v<Value, DigitSet>) {
            object[key] = digitsAsJson(value);
        } else {
            object[key] = notationsOf(value);
        }
    }
};

/// Throws a Refusal.
struct FieldReader {
    const QJsonObject& object;
    /// Cells and digits must be those of this grid.
    Rules rules{};

    template <typename Value>
    void operator()(const char* key, Value& value) const
    {
        value = parse<Value>(key, object[key]);
    }

    template <typename Value>
    Value parse(const char* key, const QJsonValue& json) const
    {
        if constexpr (std::is_same_v<Value, bool>) {
            return json.isBool() ? json.toBool() : throw badField(key);
        } else if constexpr (std::is_same_v<Value, Digit> || std::is_same_v<Value, Colour>) {
            const int most = std::is_same_v<Value, Digit> ? rules.side() : Colour::capacity;
            const int value = json.toInt();
            return value >= 1 && value <= most ? Value::fromIndex(value - 1) : throw badField(key);
        } else if constexpr (std::is_same_v<Value, Cell> || std::is_same_v<Value, Candidate>) {
            const auto named = fromNotation<Value>(json.toString().toStdString(), rules);
            return named ? *named : throw badField(key);
        } else if constexpr (std::is_same_v<Value, Grid>) {
            return grid(key);
        } else {
            Value set;
            for (const QJsonValue member : array(key)) {
                set.insert(parse<typename Value::value_type>(key, member));
            }
            return set;
        }
    }

    Grid grid(const char* key) const;
    qint64 number(const char* key, qint64 least, qint64 most) const;
    std::chrono::milliseconds time(const char* key) const;
    QJsonArray array(const char* key) const;
};

/// None for 0, or for nothing. `name` is the field's.
std::optional<Digit> digitInField(const QJsonValue& value, const char* name, int side);
DigitSet digitsInField(const QJsonObject& object, const char* name, int side);
/// A number or a string as it is written; empty for null, and `?` for anything else.
QString scalarText(const QJsonValue& value);
/// Neither empty, false nor zero.
bool isSet(const QJsonValue& value);

} // namespace tokisuji

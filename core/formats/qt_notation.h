#pragma once

#include "core/model/notation.h"

#include <QJsonArray>
#include <QString>

#include <functional>

/// The engine's ids and notation as Qt values.
namespace tokisuji {

inline QString fromAscii(std::string_view text)
{
    return QString::fromLatin1(QByteArrayView(text));
}

template <typename Range, typename ToJson = std::identity>
QJsonArray jsonArrayOf(const Range& elements, const ToJson& convert = {})
{
    QJsonArray array;
    for (const auto& element : elements) {
        array.append(convert(element));
    }
    return array;
}

template <typename Element>
QJsonArray notationsOf(const BitSet<Element>& members)
{
    return jsonArrayOf(members, [](Element member) { return fromAscii(notation(member)); });
}

inline QJsonArray digitsAsJson(DigitSet digits)
{
    return jsonArrayOf(digits, [](Digit digit) { return digit.value(); });
}

} // namespace tokisuji

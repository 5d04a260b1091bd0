#pragma once

#include "core/model/notation.h"

#include <QJsonArray>
#include <QString>

/// The engine's ids and notation as Qt values.
namespace tokisuji {

inline QString fromAscii(std::string_view text)
{
    return QString::fromLatin1(QByteArrayView(text));
}

template <typename Element>
QJsonArray notationsOf(const BitSet<Element>& members)
{
    QJsonArray array;
    for (const Element member : members) {
        array.append(fromAscii(notation(member)));
    }
    return array;
}

} // namespace tokisuji

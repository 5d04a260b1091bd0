#pragma once

#include "core/formats/text_source.h"

#include <QJsonValue>

/// JSON within the limits. These throw a Refusal.
namespace tokisuji {

/// An object, or a list that is laid out unlike the rows of a grid.
bool startsJson(QByteArrayView text);
/// Takes one document, and leaves what follows it.
QJsonValue takeJson(TextSource& text);
QJsonValue parseJson(const QByteArray& bytes);

} // namespace tokisuji

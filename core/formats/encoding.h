#pragma once

#include <QString>
#include <QStringConverter>

#include <optional>

/// Telling what bytes are from their content, never from a file's name.
namespace tokisuji {

/// UTF-16 or UTF-32, with or without a byte order mark. None for a text of single bytes.
std::optional<QStringConverter::Encoding> wideEncodingOf(QByteArrayView start);

/// Why a file that starts like this is no text; empty if it may be one.
QString whyNotText(QByteArrayView start);

/// UTF-8, else CP932, else Latin-1.
QString decoded(QByteArrayView bytes);

/// With full-width characters in their ordinary forms, and without those that cannot be seen.
QString folded(QString text);

/// Text from a file made fit to show or to write out: one short line of printable characters.
QString excerpt(const QString& text);

} // namespace tokisuji

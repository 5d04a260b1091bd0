#pragma once

#include <QString>

namespace tokisuji {

/// Undoes `compressToBase64` of the JavaScript library lz-string, or its form for URIs. What
/// follows the end mark is ignored. Throws a Refusal.
QString lzStringDecompressed(QStringView base64);

} // namespace tokisuji

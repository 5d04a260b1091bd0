#pragma once

#include <QIODevice>
#include <QString>

#include <functional>

namespace tokisuji {

/// Replaces the file with all that `write` writes, or leaves it as it was. Returns why it could
/// not be written, or an empty string.
QString writeAtomically(const QString& path, const std::function<bool(QIODevice&)>& write);

} // namespace tokisuji

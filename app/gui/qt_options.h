#pragma once

#include <QByteArrayList>

class QCommandLineParser;

namespace tokisuji {

/// Lets the parser take the options that every Qt program has, such as -platform and -session.
/// QApplication would take them out by itself, but it cannot be made without a display.
void acceptQtOptions(QCommandLineParser& parser);

/// Those that were given, in the one spelling that Qt reads on every platform.
QByteArrayList qtOptionsIn(const QCommandLineParser& parser);

} // namespace tokisuji

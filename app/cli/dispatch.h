#pragma once

#include "app/cli/console.h"

#include <QStringList>

namespace tokisuji {

/// The command line, split into the command's name and everything else.
struct Invocation {
    /// `words` is without the program's own name.
    explicit Invocation(QStringList words);

    /// Only then is the slower QGuiApplication needed.
    bool draws() const { return command == u"print" || command == u"figure"; }

    QString command;
    QStringList rest;
    /// Known before the rest is parsed, since help and errors are in that language.
    QString languageCode;
};

ExitStatus dispatch(const Invocation& invocation);

} // namespace tokisuji

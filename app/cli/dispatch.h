#pragma once

#include "app/cli/command.h"
#include "app/handover/handover.h"

#include <QStringList>

namespace tokisuji {

/// The command line, split into the command's name and everything else.
struct Invocation {
    explicit Invocation(ProgramArguments arguments);

    /// Then it is for tokisuji-print, which loads Qt Gui.
    bool draws() const { return command == u"print" || command == u"figure"; }

    QString command;
    QStringList rest;
    /// Known before the rest is parsed, since help and errors are in that language.
    QString languageCode;
};

/// It is called once the language is set, since commands hold their help.
using CommandList = std::vector<Command> (*)();

ExitStatus dispatch(const Invocation& invocation, CommandList list);

} // namespace tokisuji

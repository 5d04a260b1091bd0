#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

#include <QList>

namespace tokisuji {

struct Command {
    enum class Input : std::uint8_t { None, Puzzles };

    QString name;
    QString summary;
    Input input;
    /// Beyond --help and --lang.
    QList<QCommandLineOption> options;
    void (*run)(const Arguments& arguments, Console& console);
    /// An option of `options` whose value may stand alone instead, before the inputs.
    QString operand{};
};

QCommandLineOption jobsOption();
QCommandLineOption jsonOption();

/// Of the commands that draw. One program lists them, and another runs them.
QString figureSummary();
QString printSummary();

} // namespace tokisuji

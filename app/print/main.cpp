#include "app/cli/dispatch.h"
#include "app/print/commands.h"

#include <QGuiApplication>

#include <cstdio>

namespace {

using namespace tokisuji;

void onlyFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text)
{
    if (type == QtFatalMsg) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(text));
    }
}

std::vector<Command> drawingCommands()
{
    return {figureCommand(), printCommand()};
}

} // namespace

int main(int argc, char** argv)
{
    const Invocation invocation(ProgramArguments(argv, argc));
    // Qt is shown the program's name alone, or it would take options such as --title for itself.
    int nameOnly = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt warns of a missing XDG_RUNTIME_DIR here, which means nothing to a script.
    const QtMessageHandler usual = qInstallMessageHandler(onlyFatal);
    const QGuiApplication application(nameOnly, argv);
    qInstallMessageHandler(usual);
    return static_cast<int>(dispatch(invocation, drawingCommands));
}

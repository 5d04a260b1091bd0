#include "app/cli/dispatch.h"

#include <QGuiApplication>

#include <span>

int main(int argc, char** argv)
{
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1)) {
        words << QString::fromLocal8Bit(word);
    }
    const tokisuji::Invocation invocation(words);

    // Qt is shown the program's name alone, or it would take options such as --title for itself.
    int nameOnly = 1;
    if (invocation.draws()) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        const QGuiApplication application(nameOnly, argv);
        return static_cast<int>(tokisuji::dispatch(invocation));
    }
    const QCoreApplication application(nameOnly, argv);
    return static_cast<int>(tokisuji::dispatch(invocation));
}

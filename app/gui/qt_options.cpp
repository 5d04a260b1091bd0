#include "app/gui/qt_options.h"

#include <QCommandLineParser>

namespace tokisuji {
namespace {

/// Those of Qt 6.4: QCoreApplication, QGuiApplication, QApplication and the X11 plugin.
QList<QCommandLineOption> qtOptions()
{
    QList<QCommandLineOption> options;
    for (const char* name :
         {"display", "name", "platform", "platformpluginpath", "platformtheme", "plugin",
          "qmljsdebugger", "session", "style", "stylesheet", "visual"}) {
        options << QCommandLineOption(name, {}, "VALUE");
    }
    for (const QString name : {"geometry", "icon", "title"}) {
        options << QCommandLineOption({"qwindow" + name, name}, {}, "VALUE");
    }
    for (const char* name : {"dograb", "nograb", "reverse", "testability", "widgetcount"}) {
        options << QCommandLineOption(name);
    }
    return options;
}

} // namespace

void acceptQtOptions(QCommandLineParser& parser)
{
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (QCommandLineOption& option : qtOptions()) {
        option.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(option);
    }
}

QByteArrayList qtOptionsIn(const QCommandLineParser& parser)
{
    QByteArrayList words;
    for (const QCommandLineOption& option : qtOptions()) {
        const QByteArray name = '-' + option.names().constFirst().toLatin1();
        if (!option.valueName().isEmpty()) {
            for (const QString& value : parser.values(option)) {
                words << name << value.toLocal8Bit();
            }
        } else if (parser.isSet(option)) {
            words << name;
        }
    }
    return words;
}

} // namespace tokisuji

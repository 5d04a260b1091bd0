#include "app/gui/qt_options.h"
#include "app/gui/termination.h"
#include "ui/dialogs/prompts.h"
#include "ui/widgets/application.h"
#include "ui/window/main_window.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <cstdio>
#include <span>
#include <vector>

namespace tokisuji {
namespace {

class Launcher {
    Q_DECLARE_TR_FUNCTIONS(Launcher)
};

constexpr int wrongUsage = 2;

void describeOptions(QCommandLineParser& parser)
{
    parser.setApplicationDescription(Launcher::tr("A number place player that teaches."));
    parser.addPositionalArgument("FILE | PUZZLE", Launcher::tr("What to open."), "[FILE | PUZZLE]");
    parser.addOption({"lang", Launcher::tr("en or ja."), "LANG"});
    parser.addOption(QCommandLineOption({"h", "help"}, Launcher::tr("Show this help.")));
    parser.addVersionOption();
    acceptQtOptions(parser);
}

struct Launch {
    std::optional<Language> language;
    std::optional<QString> input;
    /// The command line that QApplication is to see: the program, and Qt's own options.
    QByteArrayList forQt;
    /// Set if the program is to end without a window.
    std::optional<int> exitStatus;
};

/// A session manager restarts the program by this name, from another directory.
QByteArray lastingNameOf(const QString& program)
{
    return (program.contains(u'/') ? QFileInfo(program).absoluteFilePath() : program).toLocal8Bit();
}

/// Needs no display, so that --help and usage errors work anywhere.
Launch parseCommandLine(int argc, char** argv)
{
    int programOnly = 1; // or Qt would take its options out of argv
    const QCoreApplication application(programOnly, argv);
    QStringList words;
    for (const char* word : std::span(argv, argc)) {
        words << nameFromBytes(word);
    }
    QCommandLineParser early;
    describeOptions(early);
    early.parse(words);
    Launch launch;
    launch.language = languageWithCode(early.value("lang"));
    setLanguage(launch.language.value_or(systemLanguage()));

    // Again, now that help and errors are in the right language.
    QCommandLineParser parser;
    describeOptions(parser);
    QString error = parser.parse(words) ? QString() : parser.errorText();
    if (error.isEmpty() && parser.isSet("lang") && !launch.language) {
        error = Launcher::tr("--lang takes en or ja, not “%1”.").arg(parser.value("lang"));
    } else if (error.isEmpty() && parser.positionalArguments().size() > 1) {
        error = Launcher::tr("Name one file or puzzle at most.");
    }
    if (!error.isEmpty()) {
        std::fprintf(stderr, "tokisuji: %s\n", qUtf8Printable(error));
        launch.exitStatus = wrongUsage;
    } else if (parser.isSet("help") || parser.isSet("version")) {
        std::puts(parser.isSet("help") ? qUtf8Printable(parser.helpText().trimmed())
                                       : "tokisuji " TOKISUJI_VERSION);
        launch.exitStatus = 0;
    } else if (!parser.positionalArguments().isEmpty()) {
        launch.input = parser.positionalArguments().constFirst();
    }
    launch.forQt << lastingNameOf(words.value(0)) << qtOptionsIn(parser);
    setLanguage(Language::English); // Translators belong to the application that is ending.
    return launch;
}

int runWindow(const Launch& launch)
{
    Preferences defaults;
    constexpr int midGrey = 128;
    if (QApplication::palette().window().color().lightness() < midGrey) {
        defaults.theme = ThemeChoice::Dark;
    }
    const Home home = Home::standard();
    // First, since opening the library may have something to say.
    const std::optional<Language> stored = Settings(home.settingsFile, defaults).get().language;
    setLanguage(launch.language.value_or(stored.value_or(systemLanguage())));
    try {
        Player player(home, defaults);
        MainWindow window(player);
        window.show();
        if (launch.input) {
            window.open(Source::named(*launch.input));
        }
        return QApplication::exec();
    } catch (const LibraryError& error) {
        // Not even a library in memory could be made, so Qt's SQLite driver is missing.
        showProblem(nullptr,
                    Launcher::tr("Tokisuji needs Qt's SQLite driver. %1").arg(error.cause()));
        return 1;
    }
}

} // namespace
} // namespace tokisuji

int main(int argc, char** argv)
{
    tokisuji::Launch launch = tokisuji::parseCommandLine(argc, argv);
    if (launch.exitStatus) {
        return *launch.exitStatus;
    }
    std::vector<char*> words;
    for (QByteArray& word : launch.forQt) {
        words.push_back(word.data());
    }
    int count = static_cast<int>(words.size());
    words.push_back(nullptr);
    const tokisuji::Application application(count, words.data());
    // A desktop finds the window's entry by the first on X11, and by the second on Wayland.
    QApplication::setApplicationName(QStringLiteral("Tokisuji"));
    QApplication::setDesktopFileName(QStringLiteral("org.tokisuji.Tokisuji"));
    tokisuji::quitCleanlyOnSignals();
    return tokisuji::runWindow(launch);
}

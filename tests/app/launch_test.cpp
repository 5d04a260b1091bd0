#include "tests/app/process.h"

#include <QTemporaryDir>
#include <QTest>

namespace tokisuji {
namespace {

/// Opens a puzzle in the window, and ends the program once the game is in hand.
Outcome launchWith(const QString& options)
{
    constexpr int patienceMs = 60000;
    const QTemporaryDir home;
    QProcess window;
    // With this platform Qt cannot start, unless it is given a -platform.
    window.start("env", QStringList{"QT_QPA_PLATFORM=missing", "XDG_DATA_HOME=" + home.path(),
                                    "XDG_CONFIG_HOME=" + home.path(), WINDOW_PROGRAM, pairGivens} +
                            options.split(u' '));
    const auto isPlaying = [&] { return QFile::exists(home.filePath("tokisuji/game-2.lock")); };
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return isPlaying() || window.state() == QProcess::NotRunning; }, patienceMs));
    EXPECT_TRUE(isPlaying()) << options;
    window.terminate();
    window.waitForFinished(patienceMs);
    return {window.exitStatus() == QProcess::NormalExit ? window.exitCode() : -1,
            window.readAllStandardOutput(), window.readAllStandardError()};
}

TEST(Launch, QtIsGivenItsOwnOptions)
{
    const Outcome result = launchWith("-platform offscreen -style no-such-style -widgetcount");
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.errors, Mentions("no-such-style"));
    EXPECT_THAT(result.errors, Mentions("Max widgets"));
}

TEST(Launch, QtsOptionsMayBeSpeltLikeTheOthers)
{
    EXPECT_EQ(launchWith("--platform=offscreen --lang ja --title Puzzles").status, 0);
}

TEST(Launch, ARestoredSessionOpensTheWindow)
{
    EXPECT_EQ(launchWith("-session 10d8e1_1798683804_5 -name Tokisuji -platform offscreen").status,
              0);
}

TEST(Launch, HelpAndTheVersionNeedNoDisplay)
{
    for (const char* flag : {"-h", "--help", "-v", "--version"}) {
        const Outcome result = run(WINDOW_PROGRAM, {"-platform", "missing", "-reverse", flag});
        EXPECT_EQ(result.status, 0) << flag;
        EXPECT_THAT(result.output, Mentions("tokisuji")) << flag;
    }
}

TEST(Launch, WrongUsageNeedsNoDisplay)
{
    for (const char* words : {"-fly", "--fly", "-session", "-reverse=yes", "--lang -reverse",
                              "-style fusion one two", "-reverse one two", "-- -style fusion"}) {
        const Outcome result = run(WINDOW_PROGRAM, QString(words).split(u' '));
        EXPECT_EQ(result.status, 2) << words;
        EXPECT_EQ(result.output, "") << words;
        EXPECT_THAT(result.errors, Mentions("tokisuji: ")) << words;
    }
}

} // namespace
} // namespace tokisuji

#include "tests/support/troubles.h"
#include "tests/ui/window_fixture.h"

#include <QProcess>
#include <QPushButton>

namespace tokisuji {
namespace {

using Keeping = Window;

void confirming(QWidget& question)
{
    QTest::mouseClick(&Driver::findIn<QPushButton>(question, "confirm"), Qt::LeftButton);
}

TEST(Termination, ClosesTheLibraryAndLeavesNoLogOrLock)
{
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        const QTemporaryDir home;
        const QDir data(home.filePath("tokisuji"));
        QProcess window;
        // Whoever runs the tests may be ignoring the signal, and the window would follow suit.
        window.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
        window.start("env",
                     {"XDG_DATA_HOME=" + home.path(), "XDG_CONFIG_HOME=" + home.filePath("config"),
                      WINDOW_PROGRAM, pairPosition});
        ASSERT_TRUE(QTest::qWaitFor([&] { return data.exists("game-2.lock"); }, 60000));
        ASSERT_EQ(kill(static_cast<pid_t>(window.processId()), signal), 0);
        ASSERT_TRUE(window.waitForFinished(60000));
        EXPECT_EQ(window.exitStatus(), QProcess::NormalExit);
        EXPECT_EQ(window.exitCode(), 0);
        EXPECT_THAT(data.entryList(QDir::Files), testing::ElementsAre("library.sqlite"));
        EXPECT_TRUE(contentOf(home.filePath("config/tokisuji/settings.ini")).contains("Geometry"));
        const Library library(data.path());
        EXPECT_EQ(library.games().summary(library.games().ids().at(0)).position.givens,
                  gridOf(pairGivens));
    }
}

TEST_F(Keeping, ABackupIsRestoredAndPlayGoesOnFromIt)
{
    const QString backup = folder.filePath("backup.sqlite");
    press("Right Right 2");
    answering([&] { ui->choose("backUp"); }, {naming(folder.filePath("backup"))});
    EXPECT_THAT(ui->notice(), Mentions("backed up as " + backup));
    press("Right 8");
    answering([&] { ui->choose("restore"); }, {naming(backup), [](QWidget&) { press("Esc"); }});
    EXPECT_EQ(ui->digitAt("r1c4"), 8);

    answering([&] { ui->choose("restore"); }, {naming(backup), confirming});
    EXPECT_THAT(ui->notice(), Mentions("before-restore-1.sqlite"));
    restart();
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    EXPECT_EQ(ui->digitAt("r1c4"), 0);

    answering([&] { ui->choose("restore"); },
              {naming(folder.filePath("data/before-restore-1.sqlite")), confirming});
    EXPECT_EQ(ui->digitAt("r1c4"), 8);
}

TEST_F(Keeping, AFileThatIsNoBackupLeavesTheGameInHand)
{
    press("Right Right 2");
    writeFile(folder.filePath("notes.sqlite"), "some notes");
    answering([&] { ui->choose("restore"); },
              {naming(folder.filePath("notes.sqlite")), confirming});
    EXPECT_THAT(ui->notice(), Mentions("not restored"));
    press("Right 8");
    restart();
    EXPECT_EQ(ui->digitAt("r1c3") + ui->digitAt("r1c4"), 10);
}

TEST_F(Keeping, AFullDiskAtTheStartResumesTheGameAndSavingCatchesUp)
{
    press("Right Right 2");
    Driver::paste(hiddenPairPosition);
    ui.reset();
    {
        const FullDisk full;
        restart();
        EXPECT_THAT(ui->find<Banner>("storageWarning").text(), Mentions("disk is full"));
        EXPECT_TRUE(ui->scene().sheet.state() == stateOf(hiddenPairPosition));
        answering([] { press("Ctrl+L"); }, {[](QWidget&) { press("Right Return"); }});
        EXPECT_EQ(ui->digitAt("r1c3"), 2);
        EXPECT_FALSE(ui->player.session().hasUnsavedMoves());
        ui->goTo("r1c4");
        press("8");
        answering([] { press("Ctrl+N"); }, {[](QWidget&) { press("Esc"); }});
    }
    press("P");
    EXPECT_FALSE(ui->find<Banner>("storageWarning").isVisible());
    restart();
    EXPECT_EQ(ui->digitAt("r1c3") + ui->digitAt("r1c4"), 10);
    EXPECT_EQ(ui->player.library().games().ids().size(), 2);
}

TEST_F(Keeping, SettingsThatCannotBeSavedGetAWarningAndCatchUp)
{
    const auto& warning = ui->find<Banner>("settingsWarning");
    {
        const FullDisk full;
        ui->choose("dark");
    }
    EXPECT_THAT(warning.text(), Mentions(folder.filePath("settings.ini")));
    ui->choose("notation");
    EXPECT_FALSE(warning.isVisible());
    EXPECT_TRUE(contentOf(folder.filePath("settings.ini")).contains("theme=dark"));
}

TEST(SettingsFile, OneThatIsReadOnlyIsReportedAndTriedAgainAtTheEnd)
{
    const QTemporaryDir folder;
    const OrdinaryUser user(folder.path());
    const QString path = folder.filePath("settings.ini");
    writeFile(path, "[General]\nlevel=hard\n");
    setWritable(path, false);
    {
        Settings settings(path, {});
        QString problem;
        QObject::connect(&settings, &Settings::stored, [&](const QString& why) { problem = why; });
        settings.change([](Preferences& preferences) { preferences.theme = ThemeChoice::Dark; });
        EXPECT_THAT(problem, Mentions("read-only"));
        setWritable(path, true);
    }
    EXPECT_EQ(contentOf(path), "[General]\nlevel=hard\ntheme=dark\n");
}

} // namespace
} // namespace tokisuji

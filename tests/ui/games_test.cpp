#include "tests/storage/first_versions.h"
#include "tests/support/troubles.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/thumbnail_list.h"
#include "ui/print/output.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace tokisuji {
namespace {

using Games = Window;

void clickIn(QWidget& dialog, const char* button)
{
    QTest::mouseClick(&Driver::findIn<QPushButton>(dialog, button), Qt::LeftButton);
}

TEST(FirstStart, OpensStraightIntoAGame)
{
    const QTemporaryDir folder;
    Driver ui(folder.path());
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(ui.player.session().game().level(), Level::Beginner);
    EXPECT_EQ(ui.scene().sheet.digits, ui.player.session().game().start().givens);
    EXPECT_TRUE(ui.board().hasFocus());
}

TEST_F(Games, ANewGameHasTheChosenLevelWhichIsThenRemembered)
{
    ui->choose("easy");
    const Grid first = ui->scene().sheet.givens;
    press("Ctrl+N");
    EXPECT_NE(ui->scene().sheet.givens, first);
    EXPECT_EQ(ui->find<QLabel>("level").text(), "Easy ★★");
    EXPECT_EQ(ui->player.library().games().ids().size(), 2) << "untouched games are not kept";
}

TEST_F(Games, CopyGivesTheFactsAndNotTheNotes)
{
    press("Right Right Right Ctrl+8 H H H H");
    ui->goTo("r1c3");
    press("2 Ctrl+C");
    EXPECT_EQ(QApplication::clipboard()->text(),
              QString(pairPosition).replace("x:61.", "x:61+2").replace(":::", ":316 329 429:::"));
}

TEST_F(Games, BadInputIsNamedAndLeavesTheGameAlone)
{
    press("Right Right 2");
    const Sheet before = ui->scene().sheet;
    for (const auto& [text, cause] : std::vector<std::pair<QString, QString>>{
             {"\n" + QString(pairGivens).left(80), "line 2: Expected 81 cells, but found 80"},
             {repeatedGivens, "6 is repeated in row 1, at r1c1 and r1c3"},
             {unsolvableGivens, "no solution"},

             {"hello", "No puzzle found"}}) {
        Driver::paste(text);
        EXPECT_THAT(ui->notice(), Mentions(cause));
        EXPECT_TRUE(ui->scene().sheet == before);
    }
    press("Esc Ctrl+Z");
    EXPECT_EQ(ui->notice(), "");
    EXPECT_EQ(ui->digitAt("r1c3"), 0);
}

TEST_F(Games, TypingInGivesALiveVerdict)
{
    answering([] { press("Ctrl+T"); }, {[](QWidget& dialog) {
                  const auto& verdict = Driver::findIn<QLabel>(dialog, "verdict");
                  const auto& board = Driver::findIn<BoardView>(dialog);
                  press(QString(pairGivens).left(80).split("", Qt::SkipEmptyParts).join(u' '));
                  EXPECT_THAT(verdict.text(), Mentions("Several solutions"));
                  EXPECT_GE(board.scene().figure.pattern.size(), 4);
                  EXPECT_THAT(verdict.text(), Mentions("any valid completion"));
                  EXPECT_TRUE(Driver::findIn<QPushButton>(dialog, "play").isEnabled());
                  press("4");
                  EXPECT_FALSE(Driver::findIn<QPushButton>(dialog, "play").isEnabled());
                  EXPECT_THAT(verdict.text(), Mentions("No solution"));
                  EXPECT_EQ(board.scene().errors, cellsNamed("r9c8 r9c9"));
                  press("Backspace 9");
                  EXPECT_THAT(verdict.text(), Mentions("One solution"));
                  press("Esc");
              }});
    answering([] { press("Ctrl+T"); }, {[](QWidget&) { press("Return"); }});
    EXPECT_EQ(ui->scene().sheet.digits, gridOf(pairGivens)) << "the draft was kept";
}

TEST_F(Games, TheNextStartResumesWithEverything)
{
    press("F Right Right Space Space 4 Space 3 B Space 2 Ctrl+Z");
    ui->choose("dark");
    ui->window.resize(790, 610);
    settleLayouts();
    press("P");
    const SavedGame before = ui->player.session().saved();
    restart();
    EXPECT_TRUE(ui->scene().sheet == before.game.sheet());
    EXPECT_TRUE(ui->player.session().game().history() == before.game.history());
    EXPECT_GE(ui->player.session().elapsed(), before.elapsed);
    EXPECT_EQ(QApplication::palette().window().color(), darkTheme().window);
    EXPECT_EQ(ui->window.size(), QSize(790, 610));
    press("Ctrl+Y");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
}

TEST_F(Games, TheFirstVersionOfTheSettingsOpensWhole)
{
    const Settings settings(fixturePath("settings-v1.ini"), {});
    EXPECT_EQ(settings.get().theme, ThemeChoice::Dark);
    EXPECT_EQ(settings.get().errors, ErrorDisplay::Solution);
    EXPECT_TRUE(settings.get().digitFirst && settings.get().highlightTwoCandidates);
    EXPECT_THAT(settings.get().recentFiles,
                testing::ElementsAre("puzzles/v1.tokisuji", "puzzles/club.txt"));
    EXPECT_EQ(settings.get().windowGeometry.size(), ui->window.saveGeometry().size());
}

TEST_F(Games, AGameFileIsOpenedSavedAndFoundAmongTheRecentFiles)
{
    answering([] { press("Ctrl+O"); }, {naming(fixturePath("game-v1.tokisuji"))});
    answering([] { press("Ctrl+S"); }, {naming(folder.filePath("mine"))});
    press("Ctrl+N");
    restart();
    auto& recent = ui->find<QMenu>("recent");
    recent.popup({});
    EXPECT_EQ(recent.actions().at(0)->text(), folder.filePath("mine.tokisuji"));
    QTest::mouseClick(&recent, Qt::LeftButton, {},
                      recent.actionGeometry(recent.actions()[0]).center());
    expectTheFixtureGame(ui->player.session().saved());
}

TEST_F(Games, ANewerGameFileIsRefused)
{
    const QString path = folder.filePath("new.tokisuji");
    writeFile(path, R"({"version": 99, "format": "tokisuji"})");
    answering([] { press("Ctrl+O"); }, {naming(path)});
    EXPECT_THAT(ui->notice(), Mentions("newer Tokisuji"));
    EXPECT_EQ(ui->scene().sheet.givens, gridOf(pairGivens));
}

TEST_F(Games, AGamePutAsideIsResumedOrDeletedInTheLibrary)
{
    press("Right Right 2");
    Driver::paste(hiddenPairPosition);
    answering([] { press("Ctrl+L"); }, {[](QWidget& dialog) {
                  EXPECT_FALSE(Driver::findIn<QPushButton>(dialog, "delete").isEnabled())
                      << "it is in play";
                  press("Right Return");
              }});
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    answering([] { press("Ctrl+L"); }, {[](QWidget& dialog) {
                                            press("Right");
                                            clickIn(dialog, "delete");
                                        },
                                        [](QWidget& question) { clickIn(question, "confirm"); }});
    EXPECT_EQ(ui->player.library().games().ids().size(), 1);
}

TEST_F(Games, ASolvedGameMovesToFinishedAndIntoTheStatistics)
{
    for (int i = 0; i < 100 && !ui->scene().sheet.isSolved(); ++i) {
        press("H H H H");
    }
    const QString hints = QString::number(ui->player.session().hintsUsed());
    answering(
        [&] { ui->choose("statistics"); }, {[&](QWidget& dialog) {
            EXPECT_EQ(Driver::findIn<ThumbnailList>(dialog, "unfinished").model()->rowCount(), 0);
            EXPECT_EQ(Driver::findIn<ThumbnailList>(dialog, "finished").model()->rowCount(), 1);
            const auto& table = Driver::findIn<QTableWidget>(dialog);
            EXPECT_EQ(table.item(2, 1)->text(), "1");
            EXPECT_EQ(table.item(2, 4)->text(), hints);
        }});
}

TEST_F(Games, ManyPuzzlesBecomeACollectionWithANextPuzzle)
{
    QStringList lines{pairGivens, "123456789123456789", unsolvableGivens};
    lines << QStringList(49997, pairGivens) << hiddenPairPosition;
    lines[3] = hiddenPairPosition;
    writeFile(folder.filePath("<b>club.txt"), lines.join(u'\n').toUtf8());
    answering([] { press("Ctrl+O"); }, {naming(folder.filePath("<b>club.txt"))});
    EXPECT_THAT(ui->notice(), Mentions("<b>club.txt, line 2: Expected 81 cells"));
    EXPECT_EQ(ui->find<QLabel>("level").text(), "No. 1 · Medium ★★★");
    press("Ctrl+Shift+N");
    EXPECT_THAT(ui->notice(), Mentions("No. 2 was skipped"));
    EXPECT_TRUE(ui->scene().sheet.state() == stateOf(hiddenPairPosition));

    answering([] { press("Ctrl+L"); }, {[](QWidget&) { press("Alt+O End Return"); }});
    EXPECT_THAT(ui->find<QLabel>("level").text(), Mentions("No. 50000"));
    EXPECT_FALSE(ui->find<QAction>("next").isEnabled());
}

TEST_F(Games, TheDailyPuzzleIsResumedAndNotStartedAgain)
{
    press("Ctrl+D H H H H");
    const Sheet daily = ui->scene().sheet;
    const QDate date = std::get<Daily>(ui->player.session().origin()).date;
    EXPECT_EQ(daily.givens,
              dailyPuzzle(std::chrono::year(date.year()) / date.month() / date.day()));
    press("Ctrl+N Ctrl+D");
    EXPECT_TRUE(ui->scene().sheet == daily || QDate::currentDate() != date);
}

TEST_F(Games, ASecondCopyTakesAnotherGame)
{
    press("Right Right 2");
    {
        Driver second(folder.path());
        EXPECT_NE(second.player.session().id(), ui->player.session().id());
        press("H H H H");
        answering([] { press("Ctrl+L"); }, {[](QWidget&) { press("Right Return"); }});
        EXPECT_THAT(second.notice(), Mentions("another Tokisuji window"));
    }
    ui->activate();
    press("Right 8");
    restart();
    EXPECT_EQ(ui->digitAt("r1c3") + ui->digitAt("r1c4"), 10);
    EXPECT_EQ(ui->player.library().games().ids().size(), 2);
}

TEST_F(Games, AFullDiskGetsAWarningAndSavingCatchesUpAfterwards)
{
    const auto& warning = ui->find<Banner>("storageWarning");
    const QString path = folder.filePath("kept.tokisuji");
    writeFile(path, "as it was");
    {
        const FullDisk full;
        press("Right Right 2");
        EXPECT_TRUE(warning.isVisible());
        EXPECT_NE(writeGameFile(ui->player.session().saved(), path), "");
        EXPECT_NE(savePdf({{{stateOf(pairGivens), gridOf(pairSolution)}}, {}}, path), "");
        answering([] { press("Ctrl+Q"); }, {[](QWidget&) { press("Esc"); }});
        EXPECT_TRUE(ui->window.isVisible());
    }
    EXPECT_EQ(contentOf(path), "as it was");
    press("Right 8");
    EXPECT_FALSE(warning.isVisible());
    restart();
    EXPECT_EQ(ui->digitAt("r1c3") + ui->digitAt("r1c4"), 10);
}

TEST(FirstStart, AFolderThatCannotBeWrittenGetsAWarningAndPlayGoesOn)
{
    const QTemporaryDir folder;
    writeFile(folder.filePath("data"), "a file, where the folder should be");
    const Driver ui(folder.path());
    EXPECT_THAT(ui.find<Banner>("storageWarning").text(), Mentions("full or read-only"));
    Driver::paste(pairPosition);
    Driver::press("Right Right 2");
    EXPECT_EQ(ui.digitAt("r1c3"), 2);
}

TEST_F(Games, ADamagedGameIsReportedAndKept)
{
    press("Right Right 2");
    ui.reset();
    Database(folder.filePath("data/library.sqlite"), Database::Access::ReadWrite)
        .run("UPDATE moves SET move = '?'");
    restart();
    EXPECT_THAT(ui->notice(), Mentions("could not be resumed"));
    EXPECT_EQ(ui->player.library().games().ids().size(), 2);
}

} // namespace
} // namespace tokisuji

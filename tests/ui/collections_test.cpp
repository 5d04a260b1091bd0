#include "core/formats/library_line.h"
#include "core/rating/puzzle_rating.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/thumbnail_list.h"
#include "ui/text/names.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QProgressDialog>
#include <QSpinBox>

namespace tokisuji {
namespace {

using namespace std::chrono_literals;

QString tileText(QWidget& dialog, int row)
{
    const QAbstractItemModel& model = *Driver::findIn<ThumbnailList>(dialog, "puzzles").model();
    return model.index(row, 0).data(Qt::AccessibleTextRole).toString();
}

QString ratedTileText(QWidget& dialog, int row)
{
    EXPECT_TRUE(QTest::qWaitFor([&] { return !tileText(dialog, row).contains(u'…'); }, 20'000));
    return tileText(dialog, row);
}

class Collections : public Window {
protected:
    /// From No. 1: middling, hardest, without a solution, easiest.
    const QStringList club{pairGivens, puzzleLine(puzzleRequiring(Technique::XWing)),
                           unsolvableGivens, QString(pairSolution).replace(0, 2, "..")};

    void openFileOf(const QStringList& lines)
    {
        writeFile(folder.filePath("club.txt"), lines.join(u'\n').toUtf8());
        ui->window.open(Source::file(folder.filePath("club.txt")));
    }
    int numberInHand() const
    {
        return std::get<InCollection>(ui->player.session().origin()).index + 1;
    }
    void solveInHand() const
    {
        const Grid solution = ui->player.session().game().solution();
        for (const Candidate entry : solution.entriesIn(ui->scene().sheet.emptyCells())) {
            ui->goTo(entry.cell());
            press(QString::number(entry.digit().value()));
        }
    }
    static void browse(const std::function<void(QWidget&)>& look)
    {
        answering([] { press("Ctrl+L"); }, {[&](QWidget& dialog) {
                      press("Alt+O");
                      look(dialog);
                  }});
    }
    static void pasteAnswering(const QString& text,
                               std::vector<std::function<void(QWidget&)>> answers)
    {
        QApplication::clipboard()->setText(text);
        answering([] { press("Ctrl+V"); }, std::move(answers));
    }
};

TEST_F(Collections, EachTileGivesItsLevelAndRating)
{
    openFileOf(club + QStringList{ambiguousGivens, "12..34..2143432."});
    browse([&](QWidget& dialog) {
        const Grade grade = gradeOf(gridOf(club[1])).value();
        const Rating rating = classicRatingOf(stateOf(club[1])).value().rating;
        EXPECT_EQ(
            ratedTileText(dialog, 1),
            QString("No. 2\n%1 · %2").arg(nameOf(grade.level())).arg(rating.value(), 0, 'f', 1));
        EXPECT_THAT(ratedTileText(dialog, 0), Mentions("Medium · 2.3\nIn progress"));
        EXPECT_THAT(ratedTileText(dialog, 2), Mentions("No solution"));
        EXPECT_THAT(ratedTileText(dialog, 4), Mentions("Several solutions"));
        EXPECT_THAT(ratedTileText(dialog, 5), Mentions("Beginner · 1."));
    });
}

TEST_F(Collections, TheGameMenuFollowsTheOrderOfTheLibrary)
{
    openFileOf(club);
    browse([](QWidget& dialog) {
        press("Alt+T Down");
        for (int row = 0; const char* title : {"No. 4", "No. 1", "No. 2", "No. 3"}) {
            EXPECT_THAT(tileText(dialog, row++), Mentions(title));
        }
        press("Down");
        for (int row = 0; const char* title : {"No. 2", "No. 1", "No. 4", "No. 3"}) {
            EXPECT_THAT(tileText(dialog, row++), Mentions(title));
        }
        press("Alt+G 4 Alt+Left Return");
    });
    EXPECT_EQ(numberInHand(), 1);
    press("Ctrl+Shift+N");
    EXPECT_EQ(numberInHand(), 4);
    press("Ctrl+Shift+P Ctrl+Shift+P");
    EXPECT_EQ(numberInHand(), 2);
    EXPECT_FALSE(ui->find<QAction>("previous").isEnabled());
}

TEST_F(Collections, GoingBackSkipsAPuzzleWithNoSolution)
{
    EXPECT_FALSE(ui->find<QAction>("previous").isVisible());
    openFileOf(club);
    press("Ctrl+Shift+N Ctrl+Shift+N Ctrl+Shift+P");
    EXPECT_EQ(numberInHand(), 2);
    EXPECT_THAT(ui->notice(), Mentions("No. 3 was skipped"));
}

TEST_F(Collections, ALargeOneStatesTheLimitOfSortingAndRatesOnlyWhatIsInView)
{
    openFileOf(QStringList(Shelf::mostToSort + 1, pairGivens));
    browse([](QWidget& dialog) {
        EXPECT_FALSE(Driver::findIn<QComboBox>(dialog, "sorting").isEnabled());
        EXPECT_TRUE(Driver::findIn<QLabel>(dialog, "sortingLimit").isVisible());
        press("Alt+G 9 8 7 6 Alt+Right");
        EXPECT_EQ(Driver::findIn<QSpinBox>(dialog, "number").value(), 9877);
        EXPECT_THAT(ratedTileText(dialog, 9876), Mentions("Medium"));
        EXPECT_THAT(tileText(dialog, 5000), Mentions("…"));
        press("Return");
    });
    EXPECT_EQ(numberInHand(), 9877);
    browse([](QWidget& dialog) {
        EXPECT_EQ(Driver::findIn<ThumbnailList>(dialog, "puzzles").current(), 9876);
    });
}

TEST_F(Collections, SortingCanBeCancelled)
{
    openFileOf(QStringList{pairGivens} + QStringList(2000, slowPuzzle()));
    ui->activate();
    browse([](QWidget& dialog) {
        QString label;
        QTimer watch;
        watch.callOnTimeout([&] {
            if (auto* progress =
                    qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                label = progress->labelText();
                QTest::keyClick(progress, Qt::Key_Escape);
            }
        });
        watch.start(5);
        press("Alt+T End");
        EXPECT_EQ(label, "Rating the puzzles…");
        EXPECT_EQ(Driver::findIn<QComboBox>(dialog, "sorting").currentText(), "By number");
        EXPECT_THAT(tileText(dialog, 0), Mentions("No. 1\n"));
    });
}

TEST(Appraisals, OneThatRunsOutOfTimeIsOnlyALowerBound)
{
    const QString line = libraryLine(stateOf(slowPuzzle()));
    EXPECT_THAT(appraise(line, {}, 20ms).value().kind,
                testing::AnyOf(Appraisal::Kind::AtLeast, Appraisal::Kind::Unknown));
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_FALSE(appraise(line, stop.get_token()));
}

TEST_F(Collections, OpeningTheFileAgainGoesBackToThePlayersPlace)
{
    const QStringList lines{club[0], club[3], club[1]};
    openFileOf(lines);
    press("Ctrl+Shift+N 6 Ctrl+N");
    restart();
    openFileOf(lines);
    EXPECT_EQ(numberInHand(), 2);
    EXPECT_EQ(ui->digitAt("r1c1"), 6);
    solveInHand();
    openFileOf(lines);
    EXPECT_EQ(numberInHand(), 3);
}

TEST_F(Collections, AFileOfOnePuzzleGoesBackToItsGame)
{
    openFileOf({club[3]});
    press("6 Ctrl+N");
    openFileOf({club[3]});
    EXPECT_EQ(ui->digitAt("r1c1"), 6);
}

TEST_F(Collections, PastingAnUnfinishedPuzzleOffersToResumeIt)
{
    for (const QString& puzzle : {QString("..3434..2143432."), club[3]}) {
        pasteAnswering(puzzle, {});
        press("1");
        const std::optional<GameId> begun = ui->player.session().id();
        pasteAnswering(hiddenPairPosition, {});
        pasteAnswering(puzzle, {[](QWidget&) { press("Esc"); }});
        EXPECT_TRUE(ui->scene().sheet.state() == stateOf(hiddenPairPosition));
        pasteAnswering(puzzle, {picking("secondPick")});
        EXPECT_EQ(ui->digitAt("r1c1"), 0);
        pasteAnswering(puzzle, {[](QWidget&) { press("Return"); }});
        EXPECT_EQ(ui->player.session().id(), begun);
        EXPECT_EQ(ui->digitAt("r1c1"), 1);
    }
}

TEST_F(Collections, AnotherPositionOfThePuzzleOrASolvedOneIsOpenedUnasked)
{
    press("Right Right Right 8");
    pasteAnswering(QString(pairPosition).replace("x:61.", "x:61+2"), {});
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    pasteAnswering(club[3], {});
    solveInHand();
    pasteAnswering(club[3], {});
    EXPECT_EQ(ui->digitAt("r1c1"), 0);
}

TEST_F(Collections, AFreshAttemptStartsFromZeroAndKeepsTheEarlierOne)
{
    SavedGame slow = ui->player.session().saved();
    slow.elapsed = 1h;
    ui->player.session().start(slow, Imported{});
    press("Right Right 2 H H Esc");
    const GameId earlier = ui->player.session().id().value();
    answering([] { press("Ctrl+R"); }, {[](QWidget&) { press("Esc"); }});
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    answering([] { press("Ctrl+R"); }, {[](QWidget&) { press("Return"); }});
    EXPECT_EQ(ui->scene().sheet.digits, gridOf(pairGivens));
    EXPECT_LT(ui->player.session().elapsed(), 1min);
    EXPECT_EQ(ui->player.session().hintsUsed(), 0);
    const SavedGame kept = ui->player.library().games().read(earlier);
    EXPECT_EQ(kept.game.sheet().digits.at(cellNamed("r1c3")), Digit::of(2));
    EXPECT_GE(kept.elapsed, 1h);
    EXPECT_EQ(kept.hints, 1);
}

TEST_F(Collections, ASolvedPuzzleStaysSolvedThroughRestartsAndUndoing)
{
    const auto expectSolved = [](QWidget& dialog) {
        EXPECT_THAT(tileText(dialog, 0), Mentions("Solved in"));
    };
    openFileOf({club[3], club[0]});
    solveInHand();
    press("Ctrl+Z");
    browse(expectSolved);
    press("Ctrl+Y Ctrl+R 6");
    EXPECT_FALSE(ui->player.session().isSolved());
    EXPECT_EQ(numberInHand(), 1);
    EXPECT_EQ(ui->player.library().games().ids(true).size(), 1);
    browse(expectSolved);
}

} // namespace
} // namespace tokisuji

#include "tests/ui/window_fixture.h"
#include "ui/learn/learn_dialog.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QTabBar>
#include <QTextBrowser>

namespace tokisuji {
namespace {

class Coaching : public Window {
protected:
    void pressAndWait(const QString& keys) const
    {
        press(keys);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->card().busy; }, 120000));
    }
};

TEST_F(Coaching, AHiddenPairIsCrosshatchedAndGoesOnToItsDigit)
{
    Driver::paste(
        "953287461271649..3684513792869.2.3...37.96.2...2.3.6.9798461235..63529..325978146");
    press("H");
    EXPECT_EQ(ui->cardText(), "Look at row 6.");
    EXPECT_EQ(ui->card().kicker, "Step 1 of 2");
    EXPECT_TRUE(ui->scene().sheet == ui->player.session().game().sheet()) << "no marks are needed";
    press("H");
    EXPECT_EQ(ui->card().title, "Hidden Pair");
    EXPECT_EQ(ui->scene().figure.blockers, cellsNamed("r1c6 r4c1 r5c3 r9c6"));
    EXPECT_EQ(ui->marksAt("r6c8"), digitsNamed("78"));
    EXPECT_EQ(ui->marksAt("r6c1"), DigitSet{});
    press("H H");
    EXPECT_EQ(ui->card().kicker, "Step 2 of 2");
    EXPECT_FALSE(ui->card().canGoBack);
    press("H H H");
    EXPECT_EQ(ui->digitAt("r4c8"), 1);
    EXPECT_FALSE(ui->player.tutor().isOpen());
    EXPECT_EQ(ui->player.session().hintsUsed(), 1);
}

TEST_F(Coaching, ANudgeTellsOnlyWhatWasAsked)
{
    press("Shift+N");
    EXPECT_THAT(ui->cardText(), Mentions("Naked Pair"));
    EXPECT_TRUE(ui->scene().figure == Figure{});
    press("N");
    EXPECT_FALSE(ui->cardText().contains("Pair") || ui->card().lesson);
    const CellSet cell = ui->scene().figure.pattern;
    press("H H H H H H");
    EXPECT_EQ(cellsOf(ui->scene().figure.placed), cell);
    EXPECT_EQ(ui->player.session().hintsUsed(), 1);
}

TEST_F(Coaching, WhyNotAnswersAKeyOrAClickAndWritesNothing)
{
    pressAndWait("Y Right Right 7");
    EXPECT_EQ(ui->cardText(), "r1c3 cannot be 7, because row 1 already has that digit in r1c5.");
    press("Y");
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("24"));
    ui->click(ui->pointOfMark("4r1c3"));
    pressAndWait("H");
    EXPECT_FALSE(ui->player.session().game().canUndo());
    press("L");
    EXPECT_EQ(ui->card().title, "Naked Pair");
    press("H");
    EXPECT_EQ(ui->player.session().game().sheet().state().removed, candidatesNamed("4r1c3"));
    press("2");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
}

TEST_F(Coaching, AMistakeIsExplainedAndThenUndone)
{
    press("Right Right 4 H");
    pressAndWait("H");
    EXPECT_EQ(ui->card().title, "Why it is wrong");
    EXPECT_THAT(ui->cardText(), Mentions("r1c3 cannot be 4."));
    press("L");
    EXPECT_TRUE(ui->scene().figure.struck.contains(candidatesNamed("4r1c3").first()));
    EXPECT_THAT(ui->card().links, testing::Contains(testing::Field(&Card::Button::action,
                                                                   Card::Action::GoBeforeMistake)));
    press("H");
    EXPECT_EQ(ui->digitAt("r1c3"), 0);
}

TEST_F(Coaching, WithSeveralSolutionsHintsStopAndSayWhy)
{
    Driver::paste(ambiguousGivens);
    for (int turn = 0; turn < 400 && ui->card().title != "No hint here"; ++turn) {
        pressAndWait("H");
    }
    EXPECT_THAT(ui->cardText(), Mentions("several solutions"));
    EXPECT_EQ(ui->find<QLabel>("level").text(), "Several solutions");
    EXPECT_EQ(solve(ui->scene().sheet.digits).verdict(), Verdict::Several);
}

const Study& studyIn(QWidget& dialog)
{
    return dynamic_cast<LearnDialog&>(dialog).study();
}

void clickPlace(QWidget& dialog, Candidate place)
{
    auto& board = Driver::findIn<BoardView>(dialog);
    QTest::mouseClick(&board, Qt::LeftButton, {},
                      board.boardLayout().markRect(place, board.scene().sheet).center().toPoint());
}

void answerRightly(QWidget& dialog)
{
    const Drill& drill = studyIn(dialog).drill();
    const Attempt answer =
        attemptAt(stepsOf(drill.technique(), drill.position()).back(), drill.position());
    for (const Cell cell : answer.cells) {
        clickPlace(dialog, Candidate::of(Digit(), cell));
    }
    QTest::mouseClick(&Driver::findIn<QPushButton>(dialog, "pickCandidates"), Qt::LeftButton);
    for (const Candidate candidate : answer.candidates) {
        clickPlace(dialog, candidate);
    }
    QTest::mouseClick(&Driver::findIn<QPushButton>(dialog, "cardPrimary"), Qt::LeftButton);
}

TEST_F(Coaching, AHintLeadsToItsLessonItsExampleAndPractice)
{
    press("H");
    answering([] { press("Shift+F2"); }, {[](QWidget& dialog) {
                  ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
                  const Study& study = studyIn(dialog);
                  EXPECT_THAT(Driver::findIn<QTextBrowser>(dialog).toPlainText(),
                              Mentions("二国同盟"));
                  press("H H H");
                  EXPECT_EQ(study.card().title, "Naked Pair");
                  EXPECT_NE(study.scene().figure.struck, CandidateSet{});
                  press("H");
                  answerRightly(dialog);
                  EXPECT_EQ(study.card().title, "Right!");
                  press("H");
                  clickPlace(dialog, study.drill().position().allCandidates().first());
                  press("Return");
                  EXPECT_THAT(study.card().body, Mentions("exactly two cells"));
                  press("Del");
                  answerRightly(dialog);
                  EXPECT_EQ(study.card().kicker, "Right first time: 1 of 2");
                  dialog.close();
              }});
    EXPECT_EQ(ui->cardText(), "Look at row 1.");
    restart();
    EXPECT_EQ(ui->player.learner().totals()[Technique::NakedPair], (Mastery{1, 2, 1}));
}

TEST_F(Coaching, AfterAClickOnPracticeDigitKeysGoToTheBoardAndNotTheList)
{
    answering([] { press("F2"); }, {[](QWidget& dialog) {
                  ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
                  dialog.resize(1280, 760);
                  Driver::findIn<QListView>(dialog).setFocus();
                  press("Down");
                  auto& tabs = Driver::findIn<QTabBar>(dialog);
                  QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(2).center());
                  EXPECT_EQ(studyIn(dialog).page(), Study::Page::Practice);
                  EXPECT_TRUE(Driver::findIn<BoardView>(dialog).hasFocus());
                  dialog.close();
              }});
}

TEST_F(Coaching, PracticeOpensOnWhatNeededHints)
{
    Driver::paste(hiddenPairPosition);
    press("H Esc");
    answering([] { press("F3"); }, {[](QWidget& dialog) {
                  EXPECT_EQ(studyIn(dialog).technique(), Technique::HiddenPair);
                  EXPECT_EQ(studyIn(dialog).page(), Study::Page::Practice);
                  EXPECT_EQ(Driver::findIn<QListView>(dialog).model()->index(1, 0).data(),
                            "Hidden Pair");
                  dialog.close();
              }});
}

} // namespace
} // namespace tokisuji

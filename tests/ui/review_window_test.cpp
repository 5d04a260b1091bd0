#include "tests/ui/window_fixture.h"
#include "ui/learn/learn_dialog.h"
#include "ui/learn/review_dialog.h"

#include <QPushButton>

namespace tokisuji {
namespace {

class FirstLaunch : public Window {
protected:
    void SetUp() override { restart(); }
};

TEST_F(FirstLaunch, TheRuleIsStatedAndAskedAboutOnlyOnce)
{
    EXPECT_THAT(ui->cardText(), Mentions("every row, every column and every box"));
    EXPECT_EQ(ui->player.session().elapsed().count(), 0);
    ui->clickButton("cardOther");
    EXPECT_NE(ui->card().title, "Welcome");
    restart();
    EXPECT_NE(ui->card().title, "Welcome");
}

TEST_F(FirstLaunch, TheGuideLeadsThroughASmallPuzzleToTheCourse)
{
    ui->clickButton("cardPrimary");
    const Game& game = ui->player.session().game();
    ASSERT_EQ(game.rules().side(), 4);
    EXPECT_TRUE(ui->scene().figure.focus.isSingle());
    for (const Candidate entry : game.solution().entriesIn(game.sheet().emptyCells())) {
        ui->goTo(entry.cell());
        press(QString::number(entry.digit().value()));
    }
    answering([&] { ui->clickButton("cardPrimary"); }, {[](QWidget& dialog) {
                  Study& study = dynamic_cast<LearnDialog&>(dialog).study();
                  EXPECT_EQ(study.lesson().id, "rules");
                  while (study.lesson().id == "rules") {
                      ASSERT_NE(study.page(), Study::Page::Puzzle);
                      study.perform(Card::Action::Advance);
                  }
                  EXPECT_EQ(study.lesson().id, "full-house");
              }});
}

TEST_F(FirstLaunch, TheCursorIsInTheCellThatTheGuideAsksFor)
{
    ui->clickButton("cardPrimary");
    const Game& game = ui->player.session().game();
    for (int asked = 0; asked < 3; ++asked) {
        const Scene scene = ui->scene();
        const CellSet wanted = game.rules().cellsOf(scene.figure.focus) & game.sheet().emptyCells();
        ASSERT_EQ(CellSet{scene.cursor.value()}, wanted);
        press(QString::number(game.solution().valueAt(wanted.first())));
    }
    EXPECT_TRUE(game.mistakes().empty());
}

class HonestCounts : public Window {
protected:
    void fillInTheRest() const
    {
        const Game& game = ui->player.session().game();
        for (const Candidate entry : game.solution().entriesIn(game.sheet().emptyCells())) {
            ui->goTo(entry.cell());
            press(QString::number(entry.digit().value()));
        }
    }
};

TEST_F(HonestCounts, AskingAgainAboutOneCellIsOneHint)
{
    for (int time = 0; time < 3; ++time) {
        press("H Esc N Esc Shift+N Esc");
    }
    restart();
    press("H Esc");
    EXPECT_EQ(ui->player.session().hintsUsed(), 1);
    EXPECT_EQ(ui->player.learner().totals()[Technique::NakedPair].hints, 1);
}

TEST_F(HonestCounts, AWalkthroughIsHelpAndSetsNoTime)
{
    ui->choose("walkthrough");
    ASSERT_TRUE(QTest::qWaitFor([&] { return ui->player.tutor().isWalkthrough(); }, 60000));
    press("Esc");
    fillInTheRest();
    EXPECT_EQ(ui->card().title, "Solved!");
    EXPECT_FALSE(ui->cardText().contains("without a single hint"));
    EXPECT_EQ(ui->player.library().statistics(Level::Medium).solved, 1);
    EXPECT_EQ(ui->player.library().statistics(Level::Medium).timed, 0);
}

TEST_F(HonestCounts, AReviewShowsAnUndoneSlipAndEndsInPractice)
{
    press("Right Right 4 Ctrl+Z");
    restart();
    const auto review = [](QWidget& dialog) {
        const Recap& recap = dynamic_cast<ReviewDialog&>(dialog).recap();
        const auto pressAndWait = [&](const QString& keys) {
            press(keys);
            EXPECT_TRUE(QTest::qWaitFor([&] { return !recap.card().busy; }, 60000));
        };
        pressAndWait("Shift");
        pressAndWait("H");
        EXPECT_EQ(recap.card().title, "Wrong digit in r1c3");
        EXPECT_EQ(recap.scene().sheet.digits.valueAt(cellNamed("r1c3")), 4);
        pressAndWait("H");
        EXPECT_THAT(recap.card().body, Mentions("cannot be"));
        while (recap.page() != recap.lastPage()) {
            pressAndWait("H");
        }
        press("H");
    };
    answering([] { press("F4"); },
              {[](QWidget& question) { Driver::findIn<QPushButton>(question, "confirm").click(); },
               review,
               [](QWidget& dialog) {
                   const Study& study = dynamic_cast<LearnDialog&>(dialog).study();
                   EXPECT_TRUE(study.isDrilling());
                   EXPECT_EQ(study.technique(), Technique::NakedPair);
               }});
    EXPECT_EQ(ui->player.session().hintsUsed(), 1) << "the game was not finished";
}

} // namespace
} // namespace tokisuji

#include "tests/ui/window_fixture.h"
#include "ui/widgets/step_list.h"
#include "ui/window/analysis_panel.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSemaphore>
#include <QTreeWidget>

namespace tokisuji {
namespace {

constexpr int patienceMs = 120000;

class Advanced : public Window {
protected:
    void SetUp() override
    {
        Window::SetUp();
        ui->window.resize(1300, 790);
    }

    void askForHint() const
    {
        press("H");
        ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->card().busy; }, patienceMs));
    }

    /// Unlike a key press, this runs no event loop, so a search cannot end before the next line.
    void trigger(const char* action) const { ui->find<QAction>(action).trigger(); }

    QWidget& page() const { return *ui->find<AnalysisPanel>().currentWidget(); }
    QTreeWidget& tree() const { return Driver::findIn<QTreeWidget>(page()); }
    QString summary() const { return Driver::findIn<QLabel>(page(), "summary").text(); }
    void waitForAnalysis() const
    {
        ASSERT_TRUE(
            QTest::qWaitFor([&] { return !ui->player.analysis().isWorking(); }, patienceMs));
    }
    void clickItem(QTreeWidgetItem* item) const
    {
        tree().scrollToItem(item);
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {},
                          tree().visualItemRect(item).center());
    }
};

TEST_F(Advanced, AChainIsSoughtInTheBackgroundAndShownLinkByLink)
{
    const Example example = exampleOf(Technique::XyChain);
    Driver::paste(example.line);
    trigger("hint");
    trigger("hint");
    EXPECT_TRUE(ui->card().busy);
    ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->card().busy; }, patienceMs));
    EXPECT_EQ(ui->card().counter, "1 of 7");
    EXPECT_EQ(ui->player.session().hintsUsed(), 1);
    press("H");
    EXPECT_THAT(ui->scene().figure.arrows,
                testing::ElementsAre(testing::Field(&Arrow::stroke, Stroke::Strong)));
    press("H");
    EXPECT_EQ(ui->scene().figure.arrows.size(), 3);
    EXPECT_EQ(ui->scene().figure.arrows.at(1).stroke, Stroke::Weak);
    press("L");
    EXPECT_FALSE(ui->cardText().contains("=>"));
    ui->choose("notation");
    EXPECT_THAT(ui->cardText(), Mentions("=> r6c2<>8"));
}

TEST_F(Advanced, ASearchIsDroppedWhenItIsClosedOrTheGameMovesOn)
{
    Driver::paste(exampleOf(Technique::ForcingNet).line);
    for (const auto& [search, interruption] :
         {std::pair("hint", "close"), {"hint", "restart"}, {"walkthrough", "close"}}) {
        outliveThreadsOf([&] {
            trigger(search);
            EXPECT_TRUE(ui->card().busy);
            if (QString(interruption) == u"restart") {
                ui->player.session().play(Restart{});
            } else {
                trigger(interruption);
            }
        });
        EXPECT_FALSE(ui->player.tutor().isOpen()) << interruption;
    }
    EXPECT_EQ(ui->player.session().hintsUsed(), 0);
}

TEST_F(Advanced, HintsFinishAnExtremePuzzle)
{
    Driver::paste(exampleOf(Technique::ForcingNet).line);
    for (int turn = 0; turn < 400 && !ui->scene().sheet.isSolved(); ++turn) {
        askForHint();
        press("L H");
    }
    EXPECT_EQ(ui->card().title, "Solved!");
    EXPECT_TRUE(QTest::qWaitFor(
        [&] { return ui->player.library().statistics(Level::Extreme).solved == 1; }, patienceMs));
    EXPECT_THAT(ui->find<QLabel>("level").text(), Mentions("Extreme"));
}

TEST_F(Advanced, ThePathIsShownOnlyOnRequestAndAClickShowsItsStep)
{
    EXPECT_FALSE(ui->player.analysis().isWorking() || ui->player.analysis().path());
    press("Ctrl+I");
    waitForAnalysis();
    EXPECT_THAT(summary(), testing::AllOf(Mentions("rated 2.3"), Mentions("Naked Pair")));
    clickItem(tree().findItems("Naked Pair", Qt::MatchContains).at(0));
    EXPECT_EQ(ui->card().title, "Naked Pair");
    EXPECT_NE(ui->scene().figure.struck, CandidateSet{});
    EXPECT_FALSE(ui->player.session().game().canUndo());

    Driver::paste(hiddenPairPosition);
    EXPECT_FALSE(ui->find<AnalysisPanel>().isVisible()) << "the next puzzle is not spoilt";
}

TEST_F(Advanced, StepsNowAreGroupedAndFollowTheBoard)
{
    press("Ctrl+I Right");
    waitForAnalysis();
    EXPECT_EQ(tree().topLevelItem(0)->text(0), "Pointing (3)");
    clickItem(tree().findItems("Naked Pair (", Qt::MatchStartsWith).at(0)->child(0));
    press("H");
    EXPECT_EQ(ui->player.session().game().sheet().state().removed,
              candidatesNamed("4r1c3 3r1c6 3r2c9 4r2c9"));
    waitForAnalysis();
    EXPECT_THAT(tree().topLevelItem(0)->text(0), Mentions("Single"));

    ui->click(ui->pointOf("r1c4"));
    ui->clickButton("digit9");
    EXPECT_THAT(summary(), Mentions("mistake"));
    EXPECT_EQ(tree().topLevelItemCount(), 0);
}

TEST_F(Advanced, AnAnalysisCanBeStoppedAndStartedAgain)
{
    outliveThreadsOf([&] {
        trigger("analysis");
        EXPECT_EQ(summary(), "Searching…");
        Driver::findIn<QPushButton>(page()).click();
    });
    EXPECT_EQ(summary(), "The search was stopped.");
    QTest::mouseClick(&Driver::findIn<QPushButton>(page()), Qt::LeftButton);
    waitForAnalysis();
    EXPECT_GT(tree().topLevelItemCount(), 50);
}

TEST_F(Advanced, EscStopsAnAnalysisAndKeepsTheSelection)
{
    press("Right Right");
    const CellSet selected = ui->scene().selection;
    trigger("analysis");
    ASSERT_EQ(summary(), "Searching…");
    // QTest's key click would run the event loop first, and the search could end there.
    Driver::pressRaw(Qt::Key_Escape, {}, 0, {});
    EXPECT_EQ(summary(), "The search was stopped.");
    EXPECT_EQ(ui->scene().selection, selected);
}

TEST_F(Advanced, TechniquesAndUniquenessCanBeSwitchedOff)
{
    press("Ctrl+I Right Right");
    QTest::mouseClick(&ui->find<QCheckBox>("uniqueness"), Qt::LeftButton, {}, {8, 8});
    tree().setFocus();
    tree().setCurrentItem(tree().findItems("Naked Pair", Qt::MatchRecursive).at(0));
    press("Space");
    restart();
    askForHint();
    EXPECT_EQ(ui->card().title, "Hidden Pair");

    Driver::paste(exampleOf(Technique::UniqueRectangle1).line);
    askForHint();
    EXPECT_FALSE(infoOf(ui->player.tutor().tour()->step().technique).assumesUniqueness());
}

TEST(Background, NeverWaitsForItsJob)
{
    struct Gates {
        QSemaphore mayEnd;
        QSemaphore sawStop;
    };
    const auto gates = std::make_shared<Gates>();
    outliveThreadsOf([&] {
        {
            Background background;
            background.start([gates](const std::stop_token& stop) {
                gates->mayEnd.acquire();
                gates->sawStop.release(stop.stop_requested() ? 1 : 0);
                return [] { ADD_FAILURE() << "the result was not dropped"; };
            });
        }
        gates->mayEnd.release();
    });
    EXPECT_TRUE(gates->sawStop.tryAcquire());
}

} // namespace
} // namespace tokisuji

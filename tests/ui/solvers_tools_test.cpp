#include "core/chains/chain_check.h"
#include "core/chains/eureka_reader.h"
#include "core/formats/game_file.h"
#include "core/formats/library_line.h"
#include "core/hints/hint_service.h"
#include "core/review/review.h"
#include "tests/ui/window_fixture.h"
#include "ui/text/eureka.h"
#include "ui/widgets/tool_strip.h"

namespace tokisuji {
namespace {

class SolversTools : public Window {
protected:
    const Game& game() const { return ui->player.session().game(); }
    ColourSet coloursAt(const char* cell) const
    {
        return game().sheet().notes[cellNamed(cell)].colours;
    }
    void drawThePair() const
    {
        press("F G");
        for (const char* mark : {"4r1c7", "3r1c7", "3r1c9", "4r1c9"}) {
            ui->click(ui->pointOfMark(mark));
        }
    }
};

TEST_F(SolversTools, TheyAreOutOfSightUntilAskedFor)
{
    EXPECT_FALSE(ui->find<ToolStrip>().isVisible());
    press("O");
    ui->clickButton("filterKey4");
    EXPECT_EQ(ui->scene().filter, digitsNamed("4"));
}

TEST_F(SolversTools, FiltersStayThroughClicksModesAndHints)
{
    press("F Alt+3 Alt+4 Alt+0");
    ui->click(ui->pointOf("r1c1"));
    for (const char* keys : {"Space", "Space", "Space", "Space", "H", "H", "Esc", "Ctrl+H"}) {
        press(keys);
        EXPECT_EQ(ui->scene().filter, digitsNamed("34")) << keys;
        EXPECT_TRUE(ui->scene().twoCandidates.contains(cellNamed("r1c7"))) << keys;
    }
    press("Esc Shift+U U U");
    EXPECT_EQ(ui->scene().filter, digitsNamed("2"));
}

TEST_F(SolversTools, ChoosingAColourPaintsNothingAndEachButtonHasOne)
{
    press("F Space Space Space 5 Q 7");
    EXPECT_EQ(game().history().cursor, 1);
    ui->click(ui->pointOf("r1c1"));
    ui->click(ui->pointOf("r1c1"), {}, Qt::RightButton);
    EXPECT_EQ(coloursAt("r1c1"), (ColourSet{Colour::fromIndex(4), Colour::fromIndex(6)}));
    ui->click(ui->pointOfMark("3r1c7"));
    ui->click(ui->pointOfMark("4r1c7"), {}, Qt::RightButton);
    const Notes& notes = game().sheet().notes[cellNamed("r1c7")];
    EXPECT_EQ(notes.markColours[Digit::of(3)], Colour::fromIndex(6));
    EXPECT_EQ(notes.markColours[Digit::of(4)], Colour::fromIndex(4));
    EXPECT_EQ(coloursAt("r1c7"), ColourSet{});
}

TEST_F(SolversTools, ADoubleClickSelectsMatchingCellsAndCentreMarksCanBeClicked)
{
    press("F");
    QTest::mouseDClick(&ui->board(), Qt::LeftButton, {}, ui->pointOf("r1c1"));
    EXPECT_EQ(ui->scene().selection, game().sheet().digits.cellsHolding(Digit::of(6)));
    const QPoint before = ui->pointOfMark("3r1c7");
    press("Shift+M");
    EXPECT_NE(ui->pointOfMark("3r1c7"), before);
    ui->click(before, {}, Qt::RightButton);
    EXPECT_EQ(ui->marksAt("r1c7"), digitsNamed("34"));
    ui->click(ui->pointOfMark("3r1c7"), {}, Qt::RightButton);
    EXPECT_EQ(ui->marksAt("r1c7"), digitsNamed("4"));
}

TEST_F(SolversTools, LinksAreSavedAndUndoneAndTheirChainIsAppliedWithoutCountingAsHelp)
{
    drawThePair();
    press("Ctrl+Z");
    EXPECT_EQ(ui->scene().figure.arrows.size(), 2);
    press("Ctrl+Y");
    restart();
    ASSERT_EQ(ui->scene().figure.arrows.size(), 3);
    press("R");
    QTRY_COMPARE(ui->card().kicker, "Your chain holds");
    press("H");
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("2"));
    EXPECT_TRUE(game().sheet().links.empty());
    EXPECT_EQ(ui->player.session().hintsUsed(), 0);
}

TEST_F(SolversTools, APastedChainIsDrawnAndItsFaultOrExcessIsNamed)
{
    Driver::paste("（４＝３）r1c7 – (3=8)r1c6");
    QTRY_COMPARE(ui->card().title, "Link 3 fails");
    EXPECT_THAT(ui->cardText(), Mentions("There is still the 9 in r1c6."));
    Driver::paste("(4=3)r1c7-(3=4)r1c9 => r1c3<>24");
    QTRY_COMPARE(ui->card().kicker, "Your chain holds, but proves less than it claims");
    EXPECT_THAT(ui->cardText(), Mentions("does not prove what is claimed about the 2 in r1c3"));
}

TEST_F(SolversTools, NoChainIsCheckedOnABoardWithAMistake)
{
    drawThePair();
    press("G");
    ui->click(ui->pointOfMark("2r1c3"), {}, Qt::RightButton);
    press("R");
    EXPECT_EQ(ui->card().title, "A mistake");
}

TEST(PostedNotation, TheEnginesChainsAreReadBackAndProveWhatTheyClaim)
{
    int chains = 0;
    for (const Example& example : examples()) {
        const Position position(stateOf(example.line));
        const Step step = easiestProvedStep(position, {{example.technique}}).value();
        if (std::holds_alternative<Chain>(step.pattern)) {
            const std::string text = eurekaOf(step, position.rules()).toStdString();
            SCOPED_TRACE(text);
            const auto posted = std::get<PostedChain>(readEureka(text, position));
            EXPECT_EQ(posted.remove, step.remove);
            EXPECT_TRUE(
                step.remove.isSubsetOf(std::get<Step>(checkChain(posted.links, position)).remove));
            ++chains;
        }
    }
    EXPECT_GE(chains, 14);
}

TEST_F(SolversTools, AWhatIfGivesNothingAwayUntilItIsKept)
{
    press("F Right Right I 4 Right 8");
    EXPECT_EQ(ui->scene().supposed, cellsNamed("r1c3 r1c4"));
    EXPECT_TRUE(game().mistakes().empty());
    press("H C");
    EXPECT_EQ(ui->card().title, "What if");
    restart();
    press("Shift+J");
    EXPECT_TRUE(game().sheet().state() == stateOf(pairPosition));
    press("Ctrl+Z J");
    EXPECT_EQ(game().mistakes().wrongDigits, candidatesNamed("4r1c3"));
    const Review review = reviewOf(game(), ui->player.session().journal(), {});
    ASSERT_EQ(review.findings.size(), 1);
    EXPECT_EQ(std::get<Slip>(review.findings[0].what).candidates, candidatesNamed("4r1c3"));
}

TEST_F(SolversTools, AWhatIfThatBreaksCanEraseItsCandidate)
{
    press("F Right Right I 4 V");
    EXPECT_THAT(ui->cardText(), Mentions("the supposition is false"));
    ui->clickButton("cardPrimary");
    EXPECT_EQ(game().sheet().state().removed, candidatesNamed("4r1c3"));
    EXPECT_EQ(game().sheet().digits, stateOf(pairPosition).digits);
}

TEST_F(SolversTools, TheSupposedDigitCannotBeChanged)
{
    press("F Right Right I 2 4 2 Delete");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    EXPECT_EQ(game().history().cursor, 2);
}

TEST_F(SolversTools, GoingBackToABookmarkLosesNoOther)
{
    press("B Right Right 2 Right 8 B Right Right 9 Shift+B Shift+B 3");
    restart();
    ASSERT_EQ(game().history().branches.size(), 1);
    ui->player.session().goToBranch(0);
    EXPECT_EQ(ui->digitAt("r1c3") * 100 + ui->digitAt("r1c4") * 10 + ui->digitAt("r1c6"), 280);
    ui->player.session().goToBranch(0);
    EXPECT_EQ(ui->digitAt("r1c3") * 100 + ui->digitAt("r1c4") * 10 + ui->digitAt("r1c6"), 3);
    EXPECT_TRUE(journalLeadingTo(game().history(), ui->player.session().journal()) ==
                ui->player.session().journal());
}

TEST_F(SolversTools, SkippingIsOneMoveAndCountsAsHelp)
{
    Driver::paste(QString::fromStdString(notation(puzzleRequiring(Technique::XWing))));
    press("V");
    EXPECT_FALSE(
        easiestProvedStep(Position(game().sheet().state()), {techniquesUpTo(Level::Easy)}));
    press("V");
    EXPECT_EQ(ui->card().title, "Nothing to skip");
    press("Ctrl+Z Shift+V");
    QTRY_COMPARE(game().history().cursor, 1);
    EXPECT_EQ(easiestProvedStep(Position(game().sheet().state()), {}).value().technique,
              Technique::XWing);
    EXPECT_TRUE(hasWalkthrough(ui->player.session().journal()));
}

TEST_F(SolversTools, PlayGoesOnFromAnyStepOfTheWalkthrough)
{
    press("Right Right 4 Ctrl+H Down Down Down");
    const Position shown = ui->player.tutor().tour()->position();
    press("Z");
    EXPECT_TRUE(Position(game().sheet().state()) == shown);
    press("Ctrl+Z");
    EXPECT_EQ(ui->digitAt("r1c3"), 4);
}

} // namespace
} // namespace tokisuji

#include "core/formats/library_line.h"
#include "tests/support/drawn_clues.h"
#include "tests/ui/window_fixture.h"
#include "ui/session/mistake_check.h"
#include "ui/text/kinds.h"
#include "ui/text/verdicts.h"
#include "ui/widgets/sums_view.h"

#include <QAccessible>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace tokisuji {
namespace {

class CluePlay : public Window {
protected:
    void SetUp() override
    {
        restart();
        open(pairGivensWithClues());
    }

    void open(const Grid& puzzle) const
    {
        Driver::paste(libraryLine(PuzzleState(puzzle)));
        ASSERT_EQ(ui->scene().sheet.givens, puzzle);
    }

    SumsView& strip() const { return ui->find<SumsView>(); }

    /// One that is struck out has a minus sign.
    QStringList combinations() const
    {
        QStringList labels;
        for (const SumsNote::Choice& choice : strip().note().choices) {
            labels << (choice.isStruckOut ? u'-' + choice.label : choice.label);
        }
        return labels;
    }

    QString spokenAt(const char* name) const
    {
        const Cell cell = cellNamed(name);
        return QAccessible::queryAccessibleInterface(&ui->board())
            ->tableInterface()
            ->cellAt(cell.row(), cell.column())
            ->text(QAccessible::Name);
    }
};

TEST_F(CluePlay, AClassicGameHasNoStripAndNoCommandForIt)
{
    EXPECT_TRUE(strip().isVisible() && ui->find<QAction>("combinations").isVisible());
    open(gridOf(pairGivens));
    press("Shift+Right X");
    EXPECT_FALSE(strip().isVisible() || ui->find<QAction>("combinations").isVisible());
    EXPECT_TRUE(ui->board().hasFocus());
}

TEST_F(CluePlay, TheStripFollowsTheSelectionAndNothingMoves)
{
    const auto places = [this] {
        return std::array{ui->board().geometry(), strip().geometry(),
                          ui->find<CardView>().geometry()};
    };
    const std::array<QRect, 3> before = places();
    EXPECT_THAT(combinations(), testing::IsEmpty());
    ui->goTo("r2c1");
    EXPECT_EQ(combinations().size(), 7);
    press("8");
    EXPECT_THAT(combinations(), testing::ElementsAre("2+7+8", "3+6+8", "4+5+8"));
    EXPECT_EQ(places(), before);
    press("Down Shift+Right Shift+Right");
    EXPECT_EQ(strip().note().heading, "The 3 selected cells add up to 19.");
    press("Shift+Right");
    EXPECT_THAT(strip().note().heading, Mentions("not known"));
    EXPECT_EQ(places(), before);
}

TEST_F(CluePlay, ACombinationIsStruckOutByKeysAndKeptAndUndone)
{
    ui->goTo("r2c1");
    press("8 X Right Space Right Return Return Esc");
    EXPECT_THAT(combinations(), testing::ElementsAre("2+7+8", "-3+6+8", "4+5+8"));
    EXPECT_TRUE(ui->board().hasFocus());
    restart();
    ui->goTo("r2c2");
    EXPECT_THAT(combinations(), testing::ElementsAre("2+7+8", "-3+6+8", "4+5+8"));
    press("Ctrl+Z");
    EXPECT_THAT(combinations(), testing::ElementsAre("2+7+8", "-3+6+8", "-4+5+8"));
    press("X 5");
    EXPECT_EQ(ui->digitAt("r2c2"), 5);
    EXPECT_TRUE(ui->board().hasFocus());
}

TEST_F(CluePlay, AClickStrikesOutOrRestoresAndLeavesTheKeyboardWithTheBoard)
{
    ui->click(ui->pointOf("r3c2"));
    auto& list = ui->find<QListWidget>("combinations");
    for (const char* expected : {"-7+9", "7+9"}) {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualItemRect(list.item(0)).center());
        EXPECT_THAT(combinations(), testing::ElementsAre(expected));
        EXPECT_TRUE(ui->board().hasFocus());
    }
}

TEST_F(CluePlay, ABrokenClueIsAConflictUnlessErrorsAreHidden)
{
    ui->goTo("r3c1");
    press("9");
    EXPECT_THAT(ui->scene().brokenClues, testing::IsEmpty());
    press("Right 2");
    EXPECT_THAT(ui->scene().brokenClues,
                testing::ElementsAre(clueNamed(ClueKind::Cage, "r3c1 r3c2", 16)));
    EXPECT_EQ(ui->scene().errors, cellsNamed("r3c1 r3c2") | cellsNamed("r3c8"));
    EXPECT_THAT(spokenAt("r3c1"), Mentions("Broken: the 16 cage at r3c1."));
    ui->choose("errorsNone");
    EXPECT_THAT(ui->scene().brokenClues, testing::IsEmpty());
}

TEST_F(CluePlay, AScreenReaderIsToldEachClueOfACell)
{
    EXPECT_THAT(spokenAt("r3c2"), Mentions("In a cage of 16: r3c1 and r3c2."));
    EXPECT_THAT(spokenAt("r4c1"), Mentions("Less than r4c2."));
    EXPECT_THAT(spokenAt("r4c2"), Mentions("Greater than r4c1."));
    EXPECT_THAT(spokenAt("r5c1"), Mentions("The bulb of the thermometer from r5c1 to r5c3"));
    EXPECT_THAT(spokenAt("r6c8"), Mentions("White dot: differs from r6c7 by 1."));
    EXPECT_THAT(spokenAt("r8c6"), Mentions("X: adds up to 10 with r8c7."));
    EXPECT_THAT(spokenAt("r9c8"),
                Mentions("Cell 1 of 2 on the arrow from r9c9 to r9c7, which goes on to r9c7."));
    EXPECT_THAT(spokenAt("r7c3"), Mentions("Cell 3 of 3 on the renban line from r7c1 to r7c3."));
    EXPECT_EQ(spokenAt("r1c4"), "Row 1, column 4. Empty.");
}

TEST_F(CluePlay, WithSeveralSolutionsACheckWaitsForTheSearchAndTheWindowDoesNot)
{
    open(emptyGridWith({{clueNamed(ClueKind::Cage, "r1c1 r1c2", 3)}}));
    ui->player.session().play(ToggleDigit{cellsNamed("r1c4"), Digit::of(1)});
    checkForMistakes(ui->player.tutor());
    EXPECT_TRUE(ui->card().busy);
    ASSERT_TRUE(QTest::qWaitFor([this] { return !ui->card().busy; }, 60000));
    EXPECT_EQ(ui->scene().figure.mistakes, cellsNamed("r1c4"));
    restart();
    EXPECT_TRUE(ui->player.session().game().hasSeveralSolutions());
}

TEST_F(CluePlay, EachKindIsDescribedWhereItIsChosen)
{
    answering(
        [] { press("Ctrl+K"); }, {[](QWidget& dialog) {
            for (const Variant variant : allVariants) {
                Driver::findIn<QCheckBox>(dialog, std::string(idOf(variant)).c_str()).setFocus();
                EXPECT_EQ(Driver::findIn<QLabel>(dialog, "variantCaption").text(),
                          descriptionOf(variant));
            }
            Driver::findIn<QCheckBox>(dialog, "consecutive").click();
            Driver::findIn<QCheckBox>(dialog, "kropki").click();
            EXPECT_FALSE(Driver::findIn<QCheckBox>(dialog, "consecutive").isChecked());
        }});
}

TEST_F(CluePlay, ANewGameRisesToTheEasiestLevelOfItsKind)
{
    answering([] { press("Ctrl+K"); }, {[](QWidget& dialog) {
                  auto& size = Driver::findIn<QComboBox>(dialog, "size");
                  size.setCurrentIndex(size.findData(6));
                  Driver::findIn<QCheckBox>(dialog, "inequality").click();
                  auto& play = Driver::findIn<QPushButton>(dialog, "play");
                  ASSERT_TRUE(QTest::qWaitFor([&] { return play.isEnabled(); }, 60000));
                  play.click();
              }});
    const GridKind kind{6, {Variant::Inequality}};
    EXPECT_EQ(GridKind::of(ui->scene().sheet.rules()), kind);
    EXPECT_EQ(ui->player.session().game().level(), easiestLevelOf(kind));
    EXPECT_THAT(ui->cardText(), Mentions("points at the smaller digit"));
    EXPECT_FALSE(ui->find<QAction>("beginner").isVisible() || strip().isVisible());
}

TEST(ClueVerdict, NamesTheClueThatGivensBreak)
{
    Grid givens = emptyGridWith({cluesOfThePairPuzzle()});
    givens.set(cellNamed("r4c1"), Digit::of(5));
    givens.set(cellNamed("r4c2"), Digit::of(3));
    givens.set(cellNamed("r3c1"), Digit::of(1));
    EXPECT_EQ(whyImproper(givens, solve(givens)),
              "The given in r3c1 breaks the 16 cage at r3c1. The givens in r4c1 and r4c2 break the "
              "sign between r4c1 and r4c2.");
}

TEST(ClueVerdict, NamesAHouseWhoseCagesAddUpWrongly)
{
    const Grid givens = emptyGridWith(
        {{clueNamed(ClueKind::Cage, "r2c1 r2c2", 5), clueNamed(ClueKind::Cage, "r2c3 r2c4", 6)}},
        4);
    EXPECT_THAT(whyImproper(givens, solve(givens)),
                Mentions("the cages in row 2 add up to 11, and must add up to 10."));
}

} // namespace
} // namespace tokisuji

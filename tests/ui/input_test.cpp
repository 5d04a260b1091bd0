#include "tests/ui/window_fixture.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QPushButton>

namespace tokisuji {
namespace {

using Input = Window;

TEST_F(Input, DigitsAndMarksByKeyboard)
{
    press("D D Ctrl+2 Ctrl+4");
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("24"));
    press("Right 2");
    EXPECT_EQ(ui->digitAt("r1c4"), 2);
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("4"));
    for (const char* eraser : {"0", "Del", "Backspace"}) {
        press(QString("9 ") + eraser);
        EXPECT_EQ(ui->digitAt("r1c4"), 0) << eraser;
    }
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("24"));
}

TEST_F(Input, DigitsAndMarksByMouseAndKeypad)
{
    ui->click(ui->pointOf("r1c3"));
    ui->clickButton("digit2");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    EXPECT_EQ(ui->find<QPushButton>("digit2").accessibleName(), "2 (6 left)");
    ui->clickButton("eraseKey");
    EXPECT_EQ(ui->find<QPushButton>("digit2").accessibleName(), "2 (7 left)");
    ui->clickButton("mode1");
    ui->clickButton("digit4");
    ui->click(ui->pointOfMark("2r1c3"));
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("24"));

    ui->click(ui->pointOfMark("9r1c4"));
    EXPECT_EQ(ui->marksAt("r1c4"), DigitSet{}) << "the first click only selects";
    ui->click(ui->pointOfMark("8r1c6"), {}, Qt::RightButton);
    EXPECT_EQ(ui->marksAt("r1c6"), digitsNamed("8"));
}

TEST_F(Input, ManyCellsAreSelectedByDragShiftAndCtrl)
{
    QWindow* window = ui->window.windowHandle();
    const auto at = [&](const char* cell) {
        return ui->board().mapTo(&ui->window, ui->pointOf(cell));
    };
    QTest::mousePress(window, Qt::LeftButton, {}, at("r2c2"));
    QTest::mouseMove(window, at("r2c3"));
    QTest::mouseMove(window, at("r2c4"));
    QTest::mouseRelease(window, Qt::LeftButton, {}, at("r2c4"));
    EXPECT_EQ(ui->scene().selection, cellsNamed("r2c2 r2c3 r2c4"));
    ui->click(ui->pointOf("r4c1"), Qt::ShiftModifier);
    ui->click(ui->pointOf("r2c3"), Qt::ControlModifier);
    press("Ctrl+5");
    EXPECT_EQ(ui->marksAt("r2c2") & ui->marksAt("r2c4") & ui->marksAt("r4c1"), digitsNamed("5"));
    EXPECT_EQ(ui->marksAt("r2c3"), DigitSet{});

    press("Esc Shift+Down Ctrl+Down Ctrl+Down Ctrl+Return");
    EXPECT_EQ(ui->scene().selection, cellsNamed("r2c3 r3c3 r5c3"));
}

TEST_F(Input, TheKeypadWorksWithNumLockOnOrOff)
{
    ui->goTo("r1c3");
    int value = 0;
    for (const Qt::Key key :
         {Qt::Key_End, Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left, Qt::Key_Clear, Qt::Key_Right,
          Qt::Key_Home, Qt::Key_Up, Qt::Key_PageUp}) {
        Driver::pressRaw(key, Qt::KeypadModifier, 0, {});
        EXPECT_EQ(ui->digitAt("r1c3"), ++value);
    }
    Driver::pressRaw(Qt::Key_4, Qt::KeypadModifier, 83, "4");
    EXPECT_EQ(ui->digitAt("r1c3"), 4);
    Driver::pressRaw(Qt::Key_Insert, Qt::KeypadModifier, 90, {});
    EXPECT_EQ(ui->digitAt("r1c3"), 0);
}

TEST_F(Input, TheNumberRowWorksOnAnyLayout)
{
    ui->goTo("r1c3");
    Driver::pressRaw(Qt::Key_At, Qt::ShiftModifier, 11, "@");        // US Shift+2
    Driver::pressRaw(Qt::Key_ParenLeft, Qt::ShiftModifier, 17, "("); // JIS Shift+8
    EXPECT_EQ(ui->scene().sheet.cornerMarks(cellNamed("r1c3")), digitsNamed("28"));
    Driver::pressRaw(Qt::Key_Apostrophe, Qt::ControlModifier, 13, {}); // AZERTY Ctrl+4
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("4"));
    Driver::pressRaw(Qt::Key_Eacute, {}, 11, "é"); // AZERTY 2, unshifted
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    Driver::pressRaw(Qt::Key_4, Qt::ShiftModifier, 13, "4"); // AZERTY Shift+4
    EXPECT_EQ(ui->digitAt("r1c3"), 4);
}

TEST_F(Input, AJapaneseInputMethodDoesNotSwallowDigits)
{
    ui->goTo("r1c3");
    EXPECT_FALSE(ui->board().testAttribute(Qt::WA_InputMethodEnabled));
    QInputMethodEvent commit;
    commit.setCommitString("２");
    QApplication::sendEvent(&ui->board(), &commit);
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
}

TEST_F(Input, SpaceGoesThroughTheFourModes)
{
    ui->goTo("r1c3");
    press("Space 2 Space 4 Space 6 Return Ctrl+2");
    const Cell cell = cellNamed("r1c3");
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("2"));
    EXPECT_EQ(ui->scene().sheet.cornerMarks(cell), digitsNamed("4"));
    EXPECT_EQ(ui->scene().sheet.notes[cell].colours, ColourSet{Colour::fromIndex(5)});
    EXPECT_EQ(ui->scene().sheet.notes[cell].markColours[Digit::of(2)], Colour::fromIndex(5));
    press("Del");
    EXPECT_EQ(ui->scene().sheet.notes[cell].colours, ColourSet{});
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("2"));
    press("Space 2");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
}

TEST_F(Input, DigitFirstPlacesTheHeldDigitInEachCellClicked)
{
    press("E");
    ui->clickButton("digit2");
    EXPECT_EQ(ui->scene().digit, Digit::of(2));
    ui->click(ui->pointOf("r1c3"));
    ui->click(ui->pointOf("r2c4"));
    EXPECT_EQ(ui->digitAt("r1c3") + ui->digitAt("r2c4"), 4);
    press("Up 8");
    EXPECT_EQ(ui->digitAt("r1c4"), 0);
    press("Return");
    EXPECT_EQ(ui->digitAt("r1c4"), 8);
    ui->clickButton("eraseKey");
    ui->click(ui->pointOf("r1c3"));
    EXPECT_EQ(ui->digitAt("r1c3"), 0);
}

TEST_F(Input, AutomaticMarksStayEditableAndComeWithEachNewGame)
{
    ui->choose("automaticMarks");
    ui->goTo("r1c3");
    press("Ctrl+4");
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("2"));
    Driver::paste(pairGivens);
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("24"));
}

TEST_F(Input, HighlightsFollowTheSelectionAndCanBeSwitched)
{
    press("F");
    EXPECT_EQ(ui->scene().digit, Digit::of(6));
    EXPECT_EQ(ui->scene().peers, Rules().peersOf(cellNamed("r1c1")));
    EXPECT_EQ(ui->scene().twoCandidates, CellSet{});
    for (const char* action : {"highlightDigit", "highlightPeers", "highlightTwo"}) {
        ui->choose(action);
    }
    EXPECT_EQ(ui->scene().digit, std::nullopt);
    EXPECT_EQ(ui->scene().peers, CellSet{});
    EXPECT_EQ(ui->scene().twoCandidates & Rules().cellsOf(House::of(HouseKind::Row, 0)),
              cellsNamed("r1c3 r1c7 r1c9"));
}

TEST_F(Input, ErrorsAreShownAsChosen)
{
    press("Right Right 4 Right 7");
    EXPECT_EQ(ui->scene().errors, cellsNamed("r1c4 r1c5"));
    ui->choose("errorsSolution");
    EXPECT_EQ(ui->scene().errors, cellsNamed("r1c3 r1c4 r1c5"));
    ui->choose("errorsNone");
    EXPECT_EQ(ui->scene().errors, CellSet{});
    press("C");
    EXPECT_EQ(ui->scene().figure.mistakes, cellsNamed("r1c3 r1c4"));
}

TEST_F(Input, UndoRedoBookmarksAndRestart)
{
    press("Right Right 2 B Right 8 Right Right 9 Ctrl+Z");
    EXPECT_EQ(ui->digitAt("r1c6"), 0);
    press("Ctrl+Y");
    EXPECT_EQ(ui->digitAt("r1c6"), 9);
    press("Shift+B");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    EXPECT_EQ(ui->digitAt("r1c4"), 0);
    answering([] { press("Ctrl+Shift+Z Ctrl+R"); }, {picking("secondPick")});
    EXPECT_EQ(ui->scene().sheet.digits, gridOf(pairGivens));
    ui->clickButton("undoButton");
    EXPECT_EQ(ui->digitAt("r1c4"), 8);
}

TEST_F(Input, UndoNeverCrossesIntoAnotherGame)
{
    press("Right Right 2");
    Driver::paste(hiddenPairPosition);
    press("Ctrl+Z Ctrl+Z");
    EXPECT_TRUE(ui->scene().sheet.state() == stateOf(hiddenPairPosition));
}

TEST_F(Input, PausingCoversTheBoardAndStopsTheClock)
{
    press("Right Right P");
    EXPECT_TRUE(ui->board().isCovered());
    EXPECT_EQ(ui->scene().sheet.digits, Grid{});
    const auto stopped = ui->player.session().elapsed();
    QElapsedTimer sincePause;
    sincePause.start();
    press("2 F H");
    ASSERT_TRUE(QTest::qWaitFor([&] { return sincePause.hasExpired(2); })) << "a clock would move";
    EXPECT_EQ(ui->player.session().elapsed(), stopped);
    ui->click(ui->pointOf("r5c5"));
    EXPECT_TRUE(ui->scene().sheet == gameOf(pairPosition).sheet());
    EXPECT_TRUE(QTest::qWaitFor([&] { return ui->player.session().elapsed() > stopped; }));

    ui->window.showMinimized();
    EXPECT_TRUE(QTest::qWaitFor([&] { return ui->board().isCovered(); }));
}

TEST_F(Input, TheTimerCanBeHidden)
{
    EXPECT_TRUE(ui->find<QLabel>("clock").isVisible());
    ui->choose("showTimer");
    EXPECT_FALSE(ui->find<QLabel>("clock").isVisible());
}

} // namespace
} // namespace tokisuji

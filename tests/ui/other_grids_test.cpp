#include "core/formats/library_line.h"
#include "core/generate/generator.h"
#include "core/model/notation.h"
#include "tests/ui/window_fixture.h"
#include "ui/text/kinds.h"

#include <QAccessible>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace tokisuji {
namespace {

class OtherGrids : public Window {
protected:
    /// Pastes a puzzle, and goes to its first empty cell.
    Cell open(const GridKind& kind) const
    {
        const Grid puzzle = generate(Level::Beginner, Random(3), {}, kind).value();
        Driver::paste(libraryLine(PuzzleState(puzzle)));
        EXPECT_EQ(sheet().givens, puzzle);
        ui->goTo(sheet().emptyCells().first());
        return sheet().emptyCells().first();
    }

    void pressAndWait(const QString& keys) const
    {
        press(keys);
        ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->card().busy; }, 120000));
    }

    void solveByHints() const
    {
        for (int turn = 0; turn < 2000 && !sheet().isSolved(); ++turn) {
            pressAndWait("H");
        }
        EXPECT_EQ(ui->card().title, "Solved!");
    }

    const Sheet& sheet() const { return ui->player.session().game().sheet(); }
    bool hasKey(const char* name) const { return ui->find<QPushButton>(name).isVisible(); }
};

void pickKind(QWidget& dialog, int side, std::initializer_list<const char*> variants = {})
{
    auto& size = Driver::findIn<QComboBox>(dialog, "size");
    size.setCurrentIndex(size.findData(side));
    for (const char* variant : variants) {
        Driver::findIn<QCheckBox>(dialog, variant).click();
    }
}

/// Through the dialog's KindButton. It must be the first answer of two, with pickingKind() next.
void askForKind(QWidget& dialog)
{
    Driver::findIn<QPushButton>(dialog, "gridKind").click();
    dialog.activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&dialog));
}

std::function<void(QWidget&)> pickingKind(int side, const char* variant)
{
    return [side, variant](QWidget& dialog) {
        pickKind(dialog, side, {variant});
        Driver::press("Return");
    };
}

void goAheadIn(QWidget& dialog, const char* name)
{
    auto& button = Driver::findIn<QPushButton>(dialog, name);
    ASSERT_TRUE(QTest::qWaitFor([&] { return button.isEnabled(); }, 120000));
    button.click();
}

TEST_F(OtherGrids, ASmallGridHasOnlyItsOwnCellsAndDigitsButNineColours)
{
    ui->goTo("r9c9");
    press("H H");
    const Cell cell = open({6});
    EXPECT_TRUE(hasKey("digit6") && !hasKey("digit7"));
    press("7 Ctrl+9");
    EXPECT_FALSE(ui->player.session().game().canUndo());
    press("Space Space Space 9 Return");
    EXPECT_TRUE(hasKey("digit9"));
    EXPECT_EQ(sheet().notes[cell].colours, ColourSet{Colour::fromIndex(8)});
    ui->goTo(Cell::at(8, 8));
    EXPECT_EQ(ui->scene().cursor, Cell::at(5, 5));
    press("Ctrl+A");
    EXPECT_EQ(ui->scene().selection.size(), 36);
}

TEST_F(OtherGrids, AColourInHandDoesNotBecomeADigitThatTheGridLacks)
{
    const Cell cell = open({4});
    press("E Space Space Space 9 Space Return");
    EXPECT_EQ(sheet().digits.valueAt(cell), 0);
}

TEST_F(OtherGrids, TwoFiguresMakeOneMove)
{
    const Cell cell = open({16});
    press("1 2");
    EXPECT_EQ(sheet().digits.valueAt(cell), 12);
    press("Ctrl+Z");
    EXPECT_FALSE(ui->player.session().game().canUndo());
    press("Ctrl+1 Ctrl+0 Ctrl+1 Ctrl+1 Ctrl+1 Ctrl+7");
    EXPECT_EQ(sheet().marks(cell),
              (DigitSet{Digit::of(1), Digit::of(7), Digit::of(10), Digit::of(11)}));
    ui->clickButton("digit16");
    EXPECT_EQ(sheet().digits.valueAt(cell), 16);
}

TEST_F(OtherGrids, AOneIsWrittenByTimeOrByWhateverComesNext)
{
    const Cell cell = open({12});
    press("1");
    EXPECT_TRUE(QTest::qWaitFor([&] { return sheet().digits.valueAt(cell) == 1; }, 60000));
    press("Ctrl+Z 1 Right");
    EXPECT_EQ(sheet().digits.valueAt(cell), 1);
    ui->goTo(cell);
    press("5 1 Ctrl+Z");
    EXPECT_EQ(sheet().digits.valueAt(cell), 5) << "the shortcut undid the 1";
    press("1");
    ui->click(ui->pointOf("r9c9"));
    EXPECT_EQ(sheet().digits.valueAt(cell), 1);
}

TEST_F(OtherGrids, HintsFinishEachKind)
{
    for (const Variant variant : allVariants) {
        SCOPED_TRACE(idOf(variant));
        open({6, {variant}});
        EXPECT_THAT(ui->cardText(), Mentions(qPrintable(rulesInWords(sheet().rules()))));
        EXPECT_TRUE(ui->card().linksToRules);
        solveByHints();
    }
}

TEST_F(OtherGrids, ALargeGridIsWalkedThroughOffTheWindowsThread)
{
    open({16});
    ui->player.pathfinder().walk();
    EXPECT_TRUE(ui->card().busy);
    ASSERT_TRUE(QTest::qWaitFor([&] { return ui->player.tutor().isWalkthrough(); }, 120000));
    EXPECT_EQ(ui->player.tutor().tour()->stepCount(), sheet().emptyCells().size());
    Driver::paste(pairPosition);
    EXPECT_FALSE(hasKey("digit10") || ui->card().linksToRules);
}

TEST_F(OtherGrids, WhyNotAndTheScreenReaderKnowAnEvenCell)
{
    open({6, {Variant::Diagonal, Variant::EvenOdd}});
    const CellSet squares = sheet().rules().design().find<Parity>()->even & sheet().emptyCells();
    const CandidateSet unseen =
        everyCandidate(digitsNamed("135"), squares).where([&](Candidate odd) {
            return !sheet().heldByPeers(odd.cell()).contains(odd.digit());
        });
    ASSERT_FALSE(unseen.empty());
    const Cell even = unseen.first().cell();
    const QString key = QString::number(unseen.first().digit().value());
    ui->goTo(even);
    const QAccessibleTableInterface* table =
        QAccessible::queryAccessibleInterface(&ui->board())->tableInterface();
    EXPECT_EQ(table->rowCount(), 6);
    EXPECT_EQ(table->cellAt(6, 0), nullptr);
    EXPECT_THAT(table->cellAt(even.row(), even.column())->text(QAccessible::Name),
                Mentions("Even digits only."));
    EXPECT_THAT(table->cellAt(0, 0)->text(QAccessible::Name), Mentions("diagonal"));
    pressAndWait("Y " + key);
    EXPECT_THAT(ui->cardText(), Mentions("even"));
    press("Esc " + key);
    EXPECT_TRUE(ui->scene().errors.contains(even));
}

TEST_F(OtherGrids, NewGameRemembersItsKindButTheDailyPuzzleIsClassic)
{
    answering([] { press("Ctrl+K"); }, {[](QWidget& dialog) {
                  pickKind(dialog, 4);
                  EXPECT_EQ(Driver::findIn<QComboBox>(dialog, "level").count(), 1);
                  pickKind(dialog, 6, {"jigsaw"});
                  goAheadIn(dialog, "play");
              }});
    const GridKind kind{6, {Variant::Jigsaw}};
    ui->goTo(sheet().emptyCells().first());
    press("F 3");
    const Sheet left = sheet();
    restart();
    EXPECT_TRUE(sheet() == left);
    press("Ctrl+D");
    EXPECT_TRUE(sheet().rules().isClassic());
    press("Ctrl+N");
    EXPECT_EQ(GridKind::of(sheet().rules()), kind);
    ui->choose("newClassic");
    EXPECT_TRUE(sheet().rules().isClassic() && ui->player.settings().get().kind.isClassic());
    EXPECT_FALSE(ui->find<QAction>("newClassic").isVisible());
}

TEST_F(OtherGrids, AKindThatHasNoGridIsExplained)
{
    answering([] { press("Ctrl+K"); }, {[](QWidget& dialog) {
                  pickKind(dialog, 4, {"anti-king"});
                  const auto& refusal = Driver::findIn<QLabel>(dialog, "refusal");
                  EXPECT_TRUE(
                      QTest::qWaitFor([&] { return refusal.text().contains("No grid"); }, 120000));
                  EXPECT_FALSE(Driver::findIn<QPushButton>(dialog, "play").isEnabled());
              }});
}

TEST_F(OtherGrids, AnOrderAndABookletTakeAKind)
{
    answering([] { press("Ctrl+G"); }, {[](QWidget& dialog) {
                                            askForKind(dialog);
                                            goAheadIn(dialog, "go");
                                        },
                                        pickingKind(6, "diagonal")});
    EXPECT_EQ(GridKind::of(sheet().rules()), (GridKind{6, {Variant::Diagonal}}));
    answering([] { press("Ctrl+P"); },
              {[](QWidget& dialog) {
                   askForKind(dialog);
                   goAheadIn(dialog, "addNew");
                   EXPECT_THAT(Driver::findIn<QListWidget>(dialog, "sections").item(0)->text(),
                               Mentions("6×6 jigsaw"));
               },
               pickingKind(6, "jigsaw")});
}

TEST_F(OtherGrids, ABookletsLevelDropsToOneThatTheGridHas)
{
    answering([] { press("Ctrl+P"); }, {[](QWidget& dialog) {
                                            auto& level = Driver::findIn<QComboBox>(dialog, "kind");
                                            level.setCurrentIndex(static_cast<int>(Level::Hard));
                                            askForKind(dialog);
                                            EXPECT_EQ(level.currentIndex(),
                                                      static_cast<int>(Level::Medium));
                                        },
                                        pickingKind(6, "jigsaw")});
}

TEST_F(OtherGrids, AFormatThatCannotKeepTheRulesSaysSo)
{
    open({6, {Variant::Diagonal}});
    QApplication::clipboard()->setText("untouched");
    for (const char* action : {"copy-sdk", "export-line"}) {
        press("Esc");
        ui->choose(action);
        EXPECT_THAT(ui->notice(), Mentions("rules"));
    }
    EXPECT_EQ(QApplication::clipboard()->text(), "untouched");
}

TEST_F(OtherGrids, StatisticsKeepEachKindApart)
{
    open({4});
    solveByHints();
    answering([&] { ui->find<QAction>("statistics").trigger(); }, {[](QWidget& dialog) {
                  const auto& table = Driver::findIn<QTableWidget>(dialog);
                  ASSERT_EQ(table.rowCount(), allLevels.size() + 1);
                  EXPECT_EQ(table.item(0, 1)->text(), "0");
                  EXPECT_THAT(table.item(table.rowCount() - 1, 0)->text(), Mentions("4×4"));
                  EXPECT_EQ(table.item(table.rowCount() - 1, 1)->text(), "1");
              }});
}

void dragOver(BoardView& board, const CellSet& cells)
{
    const auto centreOf = [&](Cell cell) {
        return board.boardLayout().cellRect(cell).center().toPoint();
    };
    QTest::mousePress(&board, Qt::LeftButton, {}, centreOf(cells.first()));
    for (const Cell cell : cells) {
        QTest::mouseMove(&board, centreOf(cell));
    }
    QTest::mouseRelease(&board, Qt::LeftButton);
}

void typeCells(const Grid& grid)
{
    Driver::press(QString::fromStdString(notation(grid)).split("", Qt::SkipEmptyParts).join(u' '));
}

TEST_F(OtherGrids, AJigsawIsTypedInWithItsRegionsDrawn)
{
    const Grid puzzle = generate(Level::Beginner, Random(3), {}, {6, {Variant::Jigsaw}}).value();
    answering([] { press("Ctrl+T"); },
              {[&](QWidget& dialog) {
                   askForKind(dialog);
                   const auto& verdict = Driver::findIn<QLabel>(dialog, "verdict");
                   press("1 1 1 1 1 1 1");
                   EXPECT_THAT(verdict.text(), Mentions("Region 1 has 7 cells, and must have 6."));
                   press("Alt+L");
                   ASSERT_TRUE(QTest::qWaitFor(
                       [&] { return verdict.text().contains("no region yet: 36"); }));
                   for (const CellSet& region : puzzle.rules().design().regions) {
                       EXPECT_FALSE(Driver::findIn<QPushButton>(dialog, "play").isEnabled());
                       dragOver(Driver::findIn<BoardView>(dialog), region);
                   }
                   press("Alt+D");
                   typeCells(puzzle);
                   goAheadIn(dialog, "play");
               },
               pickingKind(6, "jigsaw")});
    EXPECT_EQ(sheet().givens, puzzle);
}

TEST_F(OtherGrids, ALargeEvenOddGridIsTypedInByFiguresOrLetters)
{
    answering([] { press("Ctrl+T"); },
              {[](QWidget& dialog) {
                   askForKind(dialog);
                   const Scene& scene = Driver::findIn<BoardView>(dialog).scene();
                   press("1 2 1 , 2 A 1 . 3 Alt+E 2 3 0 4");
                   EXPECT_THAT(notation(scene.sheet.givens), testing::StartsWith("C12A1.3."));
                   EXPECT_EQ(*scene.sheet.rules().design().find<Parity>(),
                             (Parity{cellsNamed("r1c1 r1c4"), cellsNamed("r1c2")}));
               },
               pickingKind(12, "even-odd")});
}

} // namespace

} // namespace tokisuji

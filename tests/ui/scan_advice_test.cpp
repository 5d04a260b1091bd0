#include "core/exact/solver.h"
#include "core/formats/library_line.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/scan_dialog.h"
#include "ui/text/names.h"

#include <QLabel>

namespace tokisuji {
namespace {

class ScanAdvice : public Window {
protected:
    /// What the dialog says about the grid once the keys have been pressed.
    QString adviceOn(const ScannedGrid& grid, const QString& keys = {}) const
    {
        QString advice;
        ScanDialog dialog({Find{1, grid}}, lightTheme(), &ui->window);
        answering([&] { dialog.exec(); }, {[&](QWidget& shown) {
                      if (!keys.isEmpty()) {
                          press(keys);
                      }
                      advice = Driver::findIn<QLabel>(shown, "advice").text();
                  }});
        return advice;
    }

    const Grid givens = gridOf(pairGivens);
};

TEST_F(ScanAdvice, NamesAGivenThatThePuzzleCannotDoWithout)
{
    const CellSet needed = givens.filledCells().where([&](Cell cell) {
        Grid fewer = givens;
        fewer.set(cell, std::nullopt);
        return verdictOf(fewer) == Verdict::Several;
    });
    ASSERT_FALSE(needed.empty());
    const ScannedGrid grid{.givens = givens, .digits = givens, .doubtful = {needed.first()}};
    EXPECT_TRUE(
        adviceOn(grid, "Space").contains("You made " + nameOf(needed.first()) + " your own"));
    EXPECT_FALSE(adviceOn(grid, "Space Space").contains("You made"));
}

TEST_F(ScanAdvice, DoesNotAskForTheDigitOfACellWithOnlyMarks)
{
    const QString advice = adviceOn({.givens = givens,
                                     .digits = givens,
                                     .marks = candidatesNamed("4r1c3"),
                                     .doubtful = cellsNamed("r1c3")});
    EXPECT_THAT(advice, Mentions("r1c3 was read as holding only small notes"));
    EXPECT_FALSE(advice.contains("Type its digit"));
}

TEST_F(ScanAdvice, ADigitOfThePlayersThatRepeatsIsShownAsAClash)
{
    ScannedGrid grid{.givens = givens, .digits = givens};
    grid.digits.set(cellNamed("r1c3"), givens.at(cellNamed("r1c1")));
    EXPECT_TRUE(cellsNamed("r1c1 r1c3").isSubsetOf(ScanCheck({Find{1, grid}}).scene().errors));
}

TEST_F(ScanAdvice, AMistakeThatCameWithTheGridCannotBeGoneBackBefore)
{
    PuzzleState state(givens);
    state.digits.set(cellNamed("r1c3"), Digit::of(9));
    Driver::paste(libraryLine(state));
    press("Shift+C");
    EXPECT_THAT(ui->cardText(), Mentions("no move to go back to"));
}

TEST_F(ScanAdvice, AFinishedGridIsNotPraisedAsSolved)
{
    const ScannedGrid grid{.givens = givens, .digits = gameOf(pairGivens).solution()};
    EXPECT_THAT(adviceOn(grid), Mentions("already complete"));
    Driver::paste(libraryLine(std::get<PuzzleState>(Find{1, grid}.record().reading)));
    EXPECT_EQ(ui->card().title, "Already complete");
    EXPECT_FALSE(ui->cardText().contains("Time"));
}

} // namespace
} // namespace tokisuji

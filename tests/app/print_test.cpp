#include "tests/app/process.h"
#include "tests/ui/window_fixture.h"
#include "ui/print/page_layout.h"

#include <QPushButton>
#include <QRegularExpression>

namespace tokisuji {
namespace {

/// The digits that pdftotext finds in each grid of a page, by their position.
QStringList gridsOn(const QString& pdf, int page, PerPage perPage)
{
    const QString number = QString::number(page);
    const QString html = run("pdftotext", {"-bbox", "-f", number, "-l", number, pdf, "-"}).output;
    const auto size = QRegularExpression(R"re(width="([\d.]+)" height="([\d.]+)")re").match(html);
    const PageLayout layout({0, 0, size.captured(1).toDouble(), size.captured(2).toDouble()},
                            perPage);
    const QRegularExpression word(
        R"re(xMin="([\d.]+)" yMin="([\d.]+)" xMax="([\d.]+)" yMax="([\d.]+)">(\d)<)re");
    QStringList grids;
    for (const PageLayout::Slot& slot : layout.places) {
        const BoardLayout board(slot.grid, BoardLayout::Coordinates::Hidden, 100);
        QString cells(Cell::count, u'.');
        for (const auto& match : word.globalMatch(html)) {
            const auto middle = [&](int i) {
                return (match.captured(i).toDouble() + match.captured(i + 2).toDouble()) / 2;
            };
            if (const std::optional<Cell> cell = board.cellAt({middle(1), middle(2)})) {
                cells[cell->index()] = match.captured(5)[0];
            }
        }
        if (cells.count(u'.') < Cell::count) {
            grids << cells;
        }
    }
    return grids;
}

class Pdf : public testing::Test {
protected:
    QTemporaryDir folder;
    QString pdf = folder.filePath("out.pdf");
};

TEST_F(Pdf, PuzzlesAndAnswersReadBackFromEveryLayout)
{
    const Outcome puzzles = cli({"generate", "--count", "7", "--seed", "1", "--level", "easy"});
    const QStringList solutions = cli({"solve"}, puzzles.output).lines();
    for (const PerPage perPage : allPerPage) {
        const int each = static_cast<int>(perPage);
        ASSERT_EQ(
            cli({"print", "--output", pdf, "--per-page", QString::number(each)}, puzzles.output)
                .status,
            0);
        const int puzzlePages = (7 + each - 1) / each;
        const QStringList pages = pagesOf(pdf);
        ASSERT_EQ(pages.size(), puzzlePages + 2);
        QStringList grids;
        for (int page = 1; page <= pages.size(); ++page) {
            grids << gridsOn(pdf, page, page <= puzzlePages ? perPage : PerPage::Six);
        }
        EXPECT_EQ(grids, puzzles.lines() + solutions);
        EXPECT_THAT(pages[puzzlePages - 1], testing::AllOf(Mentions("No. 7"), Mentions("Easy")));
        EXPECT_THAT(pages[puzzlePages], Mentions("Answers"));
    }
}

TEST_F(Pdf, IsVectorAndHoldsNoDigitsButTheGivens)
{
    ASSERT_EQ(cli({"print", "--output", pdf, "--answers", "none", pairGivens}).status, 0);
    const QStringList pages = pagesOf(pdf);
    ASSERT_EQ(pages.size(), 1);
    const QRegularExpression notDigit(R"(No\. 1|Page 1 of 1|\D)");
    EXPECT_EQ(QString(pages[0]).remove(notDigit), QString(pairGivens).remove(u'.'));
    EXPECT_FALSE(contentOf(pdf).contains("/Subtype /Image"));
    EXPECT_TRUE(contentOf(pdf).contains("/FontFile"));
}

TEST_F(Pdf, TakesItsPaperTitleMarksAndLanguage)
{
    ASSERT_EQ(cli({"print", "--output", pdf, "--paper", "b5", "--title", "<b>%1</b> 週報",
                   "--marks", "--lang", "ja", pairPosition})
                  .status,
              0);
    EXPECT_THAT(run("pdfinfo", {pdf}).output, Mentions("516 x 729"));
    const QStringList pages = pagesOf(pdf);
    EXPECT_THAT(pages.at(0),
                testing::AllOf(Mentions("<b>%1</b> 週報"), Mentions("第1問"), Mentions("中級")));
    EXPECT_GT(pages.at(0).count(QRegularExpression(R"(\d)")), 120);
    EXPECT_THAT(pages.at(1), Mentions("解答"));
}

TEST_F(Pdf, LeavesOutBadPuzzlesAndNeverReplacesAFileWithNothing)
{
    EXPECT_EQ(cli({"print", "--output", pdf, ambiguousGivens, pairGivens}).status, 1);
    EXPECT_THAT(gridsOn(pdf, 1, PerPage::One), testing::ElementsAre(pairGivens));
    const QByteArray before = contentOf(pdf);
    EXPECT_EQ(cli({"print", "--output", pdf, ambiguousGivens}).status, 1);
    EXPECT_TRUE(contentOf(pdf) == before);

    const Outcome nowhere = cli({"print", "--output", folder.filePath("no/such.pdf"), pairGivens});
    EXPECT_EQ(nowhere.status, 1);
    EXPECT_THAT(nowhere.errors, Mentions("no/such.pdf"));
}

using PrintFromWindow = Window;

void clickSavePdf(QWidget& dialog)
{
    QTest::mouseClick(&Driver::findIn<QPushButton>(dialog, "savePdf"), Qt::LeftButton);
}

TEST_F(PrintFromWindow, TheCurrentPuzzle)
{
    const QString pdf = folder.filePath("current.pdf");
    answering([] { press("Ctrl+P"); }, {clickSavePdf, naming(pdf)});
    EXPECT_THAT(gridsOn(pdf, 1, PerPage::One), testing::ElementsAre(pairGivens));
    EXPECT_THAT(gridsOn(pdf, 2, PerPage::Six), testing::ElementsAre(pairSolution));
}

TEST_F(PrintFromWindow, NewPuzzles)
{
    const QString pdf = folder.filePath("new.pdf");
    answering([] { press("Ctrl+P"); }, {[](QWidget& dialog) {
                                            press("Down Tab 3 Alt+G 4");
                                            clickSavePdf(dialog);
                                        },
                                        naming(pdf)});
    const QStringList grids = gridsOn(pdf, 1, PerPage::Four);
    ASSERT_EQ(grids.size(), 3);
    EXPECT_EQ(cli({"solve"}, grids.join(u'\n')).lines(), gridsOn(pdf, 2, PerPage::Six));
    EXPECT_EQ(ui->scene().sheet.givens, gridOf(pairGivens));
}

} // namespace
} // namespace tokisuji

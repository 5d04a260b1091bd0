#include "tests/storage/other_grids.h"

namespace tokisuji {
namespace {

using testing::ElementsAre;

constexpr std::array plainPuzzles{fourByFour, sixBySix, eightByEight, twelveByTwelve,
                                  sixteenBySixteen};

/// With decimal numbers if the cells are apart.
QString rowsOfAnySize(const QString& line, const GridStyle& style)
{
    const Grid grid = positionOf(line).givens;
    const Rules& rules = grid.rules();
    const BoxShape box = rules.box().value();
    QString text = style.before;
    for (const Cell cell : rules.cells()) {
        const QString symbol = style.betweenCells.isEmpty() ? line.mid(rules.numberOf(cell), 1)
                                                            : QString::number(grid.valueAt(cell));
        text +=
            (cell.column() == 0 ? style.beforeRow : "") + (grid.at(cell) ? symbol : style.blank);
        if (cell.column() + 1 < rules.side()) {
            text += style.betweenCells +
                    ((cell.column() + 1) % box.width == 0 ? style.betweenBoxes : "");
        } else {
            text += style.afterRow + ((cell.row() + 1) % box.height == 0 ? style.betweenBands : "");
        }
    }
    return text + style.after;
}

QString respelled(QString line, QStringView symbols)
{
    for (QChar& each : line) {
        each = symbols[static_cast<qsizetype>(cellSymbols.find(each.toLatin1()))];
    }
    return line;
}

TEST(OtherSizes, ALineIsReadByItsLengthAloneOrAmongOthers)
{
    QStringList all;
    for (const QString line : plainPuzzles) {
        EXPECT_THAT(linesIn(line), ElementsAre(line));
        EXPECT_THAT(linesIn(QString(line).replace(u'.', u'0')), ElementsAre(line));
        const QString solution = fromAscii(notation(solve(positionOf(line).givens).found.at(0)));
        EXPECT_THAT(linesIn("No. 7, " + line + "," + solution + ",easy"), ElementsAre(line));
        EXPECT_THAT(
            linesIn(rowsOfAnySize(line, {.blank = "0", .betweenCells = ",", .afterRow = ","})
                        .chopped(1)),
            ElementsAre(line));
        all << QStringList(17, line) << pairGivens;
    }
    EXPECT_EQ(linesIn(all.join(u'\n')), all);
}

TEST(OtherSizes, RowsAreReadInTheUsualStyles)
{
    const std::vector<GridStyle> styles{
        {},
        {.blank = "0"},
        {.blank = "-", .betweenCells = " "},
        {.blank = "", .betweenCells = ","},
        {.blank = "", .betweenCells = "\t"},
        {.betweenCells = " ", .betweenBoxes = " ", .betweenBands = "\n", .before = "For Hana\n"},
        {.betweenCells = " ",
         .betweenBoxes = "| ",
         .betweenBands = "+-----+-----+\n",
         .beforeRow = "| ",
         .afterRow = " |\n",
         .before = "+-----+-----+\n"},
        {.blank = " ", .betweenCells = " | ", .beforeRow = "| ", .afterRow = " |\n"},
        {.blank = "0", .betweenCells = ", ", .beforeRow = "[", .afterRow = "],\n"}};
    for (const QString line : plainPuzzles) {
        for (const GridStyle& style : styles) {
            const QString text = rowsOfAnySize(line, style);
            EXPECT_THAT(linesIn(text), ElementsAre(line)) << text;
            EXPECT_THAT(linesIn(text + "\n" + drawn(pairGivens) + "\n" + text),
                        ElementsAre(line, pairGivens, line))
                << text;
        }
        const GridStyle table{.blank = "",
                              .betweenCells = "<td>",
                              .beforeRow = "<tr><td>",
                              .before = "<table>",
                              .after = "</table>"};
        EXPECT_THAT(linesIn(rowsOfAnySize(line, table)), ElementsAre(line));
        const QString list = rowsOfAnySize(line, styles.back()).chopped(2);
        EXPECT_THAT(linesIn("{\"board\": [" + list + "]}"), ElementsAre(line));
    }
}

TEST(OtherSizes, RowsAreReadAnywhereInALongTextOrAPage)
{
    const QString rows = rowsOfAnySize(sixteenBySixteen, {.afterRow = "\n\n"});
    for (int titles = 0; titles < 300; titles += 23) {
        const QString words = QString("Some words\n").repeated(titles);
        EXPECT_THAT(linesIn(words + rows + words), ElementsAre(sixteenBySixteen)) << titles;
    }
    EXPECT_THAT(linesIn("<html><pre>" + rows + "</pre></html>"), ElementsAre(sixteenBySixteen));
    EXPECT_THAT(linesIn("<pre>\n" + rows.trimmed() + "\n</pre>\n" + fourByFour),
                ElementsAre(sixteenBySixteen, fourByFour));
}

TEST(OtherSizes, LinesThatWaitForThoseBelowAreNotReadAfterAStop)
{
    QByteArray bytes = (QString(sixteenBySixteen) + u'\n').repeated(100).toUtf8();
    QBuffer buffer(&bytes);
    ASSERT_TRUE(buffer.open(QIODevice::ReadOnly));
    PuzzleReader reader(buffer, [asked = 0]() mutable { return ++asked < 50; });
    int records = 0;
    while (reader.next()) {
        ++records;
    }
    EXPECT_LT(records, 30);
}

TEST(OtherSizes, BoxesThatAreDrawnTallStayTall)
{
    EXPECT_THAT(linesIn("..|43|.2\n..|.1|..\n..|..|13\n62|..|..\n..|1.|..\n1.|56|.."),
                ElementsAre("rules=6x6,boxes=3x2:..43.2...1......1362......1...1.56.."));
}

TEST(OtherSizes, TheSymbolsTellTheAlphabet)
{
    for (const QStringView symbols :
         {u".0123456789abcdef", u".ABCDEFGHIJKLMNOP", u"0123456789abcdefg"}) {
        EXPECT_THAT(linesIn(respelled(sixteenBySixteen, symbols)), ElementsAre(sixteenBySixteen));
    }
    const QString decimals =
        rowsOfAnySize(sixteenBySixteen, {.betweenCells = " ", .afterRow = " "});
    EXPECT_THAT(linesIn(decimals), ElementsAre(sixteenBySixteen));
    EXPECT_THAT(linesIn(QString(sixteenBySixteen).replace(2, 1, u'0')),
                ElementsAre(Mentions("not clear which symbols")));
}

TEST(OtherSizes, WhatCannotBePlayedIsReported)
{
    EXPECT_THAT(linesIn(QString(smallJigsaw).section(u':', 1)), ElementsAre(Mentions("no boxes")));
    EXPECT_THAT(linesIn(QString(twelveByTwelve).replace(1, 1, u'F')),
                ElementsAre(Mentions("Cell 2 is “F”")));
    EXPECT_THAT(linesIn(QString(sixBySix) + " Rules: diagonal"), ElementsAre(Mentions("variant")));
    EXPECT_THAT(linesIn(rowsOfAnySize(sixBySix, {}).mid(1)), ElementsAre(Mentions("6×6")));
    const QString fiveRows = "1 . . 4\n" + rowsOfAnySize(".2.3..........3.", {.betweenCells = " "});
    EXPECT_THAT(linesIn(fiveRows), testing::Each(testing::Not(testing::SizeIs(16))));
}

TEST(OtherSizes, NumbersAreNoPuzzles)
{
    for (const char* text :
         {"2013\n2014\n2021\n2024\n", "1.23\n2.41\n3.12\n4.00\n",
          "1,0,0,0\n0,1,0,0\n0,0,1,0\n0,0,0,1\n", "1,0,0,0\n0,2,0,0\n0,0,3,0\n0,0,0,4\n",
          "1000020000300004\n4111111111111111\n",
          "240102\n240103\n240104\n240105\n240106\n240113\n", "Index 1.2.3..........4\n"}) {
        for (const Record& record : recordsIn(text)) {
            EXPECT_TRUE(std::holds_alternative<Fault>(record.reading)) << text;
        }
    }
}

TEST(OtherSizes, AWrappedClassicPuzzleIsNotCutIntoSmallOnes)
{
    for (Seed seed = 0; seed < 50; ++seed) {
        const QString puzzle = fromAscii(notation(randomPuzzle(seed)));
        for (const int width : {16, 36, 64}) {
            EXPECT_THAT(linesIn(puzzle.left(width) + "\n" + puzzle.mid(width)),
                        ElementsAre(puzzle));
        }
    }
}

} // namespace
} // namespace tokisuji

#include "core/formats/library_line.h"
#include "core/formats/puzzle_reader.h"
#include "core/formats/qt_notation.h"
#include "tests/support/puzzles.h"

#include <QBuffer>
#include <QStringEncoder>

namespace tokisuji {
namespace {

using testing::ElementsAre;

/// One entry a record: the givens, or "LINE: cause".
QStringList readBytes(const QByteArray& bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QStringList found;
    PuzzleReader reader(buffer);
    while (const std::optional<Record> record = reader.next()) {
        const auto* state = std::get_if<PuzzleState>(&record->reading);
        found << (state != nullptr ? fromAscii(notation(state->givens))
                                   : QString::number(record->line) + ": " +
                                         std::get<Fault>(record->reading).cause);
    }
    return found;
}

QStringList readText(const QString& text)
{
    return readBytes(text.toUtf8());
}

struct GridStyle {
    QString blank = ".";
    QString betweenCells{};
    QString betweenBoxes{};
    QString betweenBands{};
    QString afterRow = "\n";
};

QString drawn(const QString& givens, const GridStyle& style = {})
{
    QString text;
    for (const Cell cell : allCells) {
        text += givens[cell.index()] == u'.' ? style.blank : givens.mid(cell.index(), 1);
        if (cell.column() == 8) {
            text += style.afterRow + (cell.row() == 2 || cell.row() == 5 ? style.betweenBands : "");
        } else {
            text += style.betweenCells + (cell.column() % 3 == 2 ? style.betweenBoxes : "");
        }
    }
    return text;
}

TEST(Reader, ReadsGridsHoweverTheyAreDrawn)
{
    const QString withEmptyRows =
        QString(pairGivens).replace(0, 9, ".........").replace(36, 9, ".........");
    for (const QString& givens : {QString(pairGivens), withEmptyRows}) {
        for (const GridStyle& style : std::vector<GridStyle>{
                 {},
                 {.blank = "0"},
                 {.blank = "-"},
                 {.blank = "_", .betweenBands = "\n"},
                 {.blank = "*", .betweenCells = " "},
                 {.afterRow = "\n\n"},
                 {.afterRow = "\r"},
                 {.afterRow = "\r\n"},
                 {.afterRow = " "},
                 {.betweenBands = "---------\n"},
                 {.betweenBoxes = "|", .betweenBands = "---+---+---\n"},
                 {.blank = "□", .betweenBoxes = "│", .betweenBands = "───┼───┼───\n"},
                 {.blank = "", .betweenCells = ","},
                 {.blank = "", .betweenCells = "\t"},
                 {.blank = "", .betweenCells = ";", .afterRow = ";\n"}}) {
            const QString text = drawn(givens, style);
            EXPECT_THAT(readText(text), ElementsAre(givens)) << text;
            EXPECT_THAT(readText("Grid 01\n" + text + "\n\n" + text), ElementsAre(givens, givens))
                << text;
        }
    }
}

TEST(Reader, PassesOverLabelsDatesHashesAndRatings)
{
    const QString givens = pairGivens;
    for (const QString& text :
         {"123456789\n" + drawn(givens), drawn(givens).insert(10, " \n"),
          drawn(givens, {.blank = "0", .betweenCells = ".0,"}), "2026-12-25\n" + drawn(givens),
          "2026-12-25\n" + givens, "00015097c6c3 " + givens + "  7.2",
          givens + " ED=3.0/1.2/1.2 # note", "puzzle,solution\n" + givens + "," + pairSolution,
          "# " + givens + "\n" + givens}) {
        EXPECT_THAT(readText(text), ElementsAre(givens)) << text;
    }
}

TEST(Reader, TellsTheEncodingFromTheContent)
{
    QString wide = "問題\n" + drawn(pairGivens, {.blank = "・"});
    for (QChar& character : wide) {
        character = character.isDigit() ? QChar(u'０' + character.digitValue()) : character;
    }
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
        const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(wide);
        EXPECT_THAT(readBytes(bytes), ElementsAre(pairGivens)) << encoding;
    }
    const QByteArray cp932 =
        QByteArray(pairGivens).replace(".", "\x81\x45").replace("6", "\x82\x55");
    EXPECT_THAT(readBytes(cp932), ElementsAre(pairGivens));
}

TEST(Reader, NamesTheLineAndCauseAndKeepsTheNeighbours)
{
    const QString givens = pairGivens;
    EXPECT_THAT(readText(QStringList{givens, givens.left(80), givens + ".",
                                     QString(givens).replace(4, 1, "?"), givens}
                             .join(u'\n')),
                ElementsAre(givens, "2: Expected 81 cells, but found 80.",
                            "3: Expected 81 cells, but found 82.",
                            "4: Cell 5 is “?”, which is neither a digit nor a blank.", givens));
}

TEST(Reader, AShortPuzzleIsNotReplacedByItsSolution)
{
    EXPECT_THAT(readText(QString(pairGivens).left(80) + "," + pairSolution),
                ElementsAre(Mentions("found 80")));
}

TEST(Reader, AFaultyGridDoesNotShiftTheNext)
{
    const QString grid = drawn(pairGivens);
    EXPECT_THAT(readText(grid.mid(10) + "\n" + grid), ElementsAre(Mentions("found 8"), pairGivens));
    EXPECT_THAT(readText(QString(grid).remove(22, 1) + grid),
                ElementsAre("3: Expected 9 cells, but found 8.", pairGivens));
    const QString banded = drawn(pairGivens, {.betweenBands = "\n"});
    EXPECT_THAT(readText(banded.mid(10) + "\n" + banded),
                ElementsAre(Mentions("found 8"), pairGivens));
}

TEST(Reader, InputWithNoPuzzleIsAFault)
{
    for (const char* text : {"", "\n\n", "hello", "# only a comment"}) {
        EXPECT_THAT(readText(text), ElementsAre(Mentions("No puzzle found")));
    }
}

TEST(Reader, SkipsAnEndlessLine)
{
    EXPECT_THAT(readText(QString(200000, u'1') + "\n" + pairGivens),
                ElementsAre(Mentions("1: The line is longer than"), pairGivens));
}

TEST(LibraryLine, KeepsGivensPlacedDigitsAndRemovalsApart)
{
    const QString line = QString(pairPosition).replace(":::", ":413 316:::");
    const PuzzleState state = stateOf(line);
    EXPECT_EQ(state.givens, gridOf(pairGivens));
    EXPECT_EQ(state.digits.at(cellNamed("r2c1")), Digit::of(8));
    EXPECT_EQ(state.removed, candidatesNamed("4r1c3 3r1c6"));
    EXPECT_EQ(libraryLine(state), line);
}

TEST(LibraryLine, DoesNotApplyItsAnswer)
{
    EXPECT_TRUE(stateOf(QString(pairPosition).replace(":::", "::413:213:")) ==
                stateOf(pairPosition));
}

TEST(LibraryLine, NamesWhatIsMalformed)
{
    EXPECT_THAT(readText(QString(pairPosition).replace(":::", ":403:::")),
                ElementsAre(Mentions("“403”")));
    EXPECT_THAT(readText(QString(pairPosition).replace("x:61.", "x:61+.")),
                ElementsAre(Mentions("“+”")));
    EXPECT_THAT(readText(QString(pairPosition).replace("x:61.", "x:61")),
                ElementsAre(Mentions("found 80")));
}

} // namespace
} // namespace tokisuji

#include "core/formats/library_line.h"
#include "core/hints/grade.h"
#include "tests/storage/other_grids.h"
#include "tests/ui/window_fixture.h"
#include "ui/print/picture.h"
#include "ui/session/post.h"
#include "ui/text/eureka.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>

namespace tokisuji {
namespace {

/// The first position of each heading in the lessons' files, on every kind of grid.
std::map<QString, PuzzleState> firstLessonPositions()
{
    std::map<QString, PuzzleState> positions;
    for (const char* file : {"positions", "other-grids", "clues"}) {
        const QString text = contentOf(QString(SOURCE_DIR "/resources/lessons/%1.txt").arg(file));
        for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
            if (const QString name = line.section(u'\t', 0, 0);
                !name.startsWith(u'#') && !positions.contains(name)) {
                positions.emplace(name, positionOf(line.section(u'\t', 1, 1)));
            }
        }
    }
    return positions;
}

QString firstNotationOf(Technique technique, const Position& position)
{
    return eurekaOf(provedStepsOf(technique, position).at(0), position);
}

/// A candidate grid may turn a last candidate into a digit, so this compares what each cell allows.
void expectReadsBackAs(const QString& text, const Position& position)
{
    const Position read(positionOf(text));
    EXPECT_TRUE(read.rules() == position.rules()) << text;
    for (const Cell cell : position.rules().cells()) {
        ASSERT_EQ(pencilOf(cell, read), pencilOf(cell, position)) << text;
    }
}

TEST(Notation, BasicPatternsHaveTheirDigitsAndHouses)
{
    EXPECT_EQ(firstNotationOf(Technique::NakedPair, Position(stateOf(pairPosition))),
              "(34)r1c79 => r1c6,r2c9<>3, r1c3,r2c9<>4");
    EXPECT_THAT(firstNotationOf(Technique::HiddenPair, Position(stateOf(hiddenPairPosition))),
                Mentions("(28)r37c6[c6] => "));
}

TEST(Notation, AFishHasItsCover)
{
    Position position(puzzleRequiring(Technique::XWing));
    workThrough(position, {techniquesWhere([](const TechniqueInfo& info) {
                    return info.technique < Technique::XWing;
                })});
    const Step step = provedStepsOf(Technique::XWing, position).at(0);
    const QRegularExpressionMatch fish = QRegularExpression(R"(^\(\d\)[rc]\d\d\\([rc])(\d\d)$)")
                                             .match(argumentInNotation(step, position));
    ASSERT_TRUE(fish.hasMatch()) << eurekaOf(step, position);
    for (const Cell cell : cellsOf(step.remove)) {
        const int line = fish.captured(1) == u"r" ? cell.row() : cell.column();
        EXPECT_THAT(fish.captured(2), Mentions(QString::number(line + 1)));
    }
}

TEST(Notation, ASetOnALargeGridHasCommasBetweenItsDigits)
{
    PuzzleState state{Grid(positionOf(sixteenBySixteen).rules())};
    const CellSet cells{Cell::at(0, 0), Cell::at(0, 11)};
    const DigitSet digits{Digit::of(1), Digit::of(2), Digit::of(12)};
    state.removed = everyCandidate(DigitSet::all() - digits, cells);
    const Link link{{Digit::of(12), cells}, {Digit::of(1), cells}, cells};
    EXPECT_EQ(argumentInNotation({.pattern = Chain{{link}}}, Position(state)),
              "(12=2,1)r1c1,r1c12");
}

TEST(Notation, AStepOnCluesSaysWhatTheyDemand)
{
    const auto with = [](Technique technique, const QString& clues) {
        return firstNotationOf(
            technique, Position(positionOf("rules=9x9," + clues + ':' + QString(81, u'.'))));
    };
    EXPECT_THAT(with(Technique::CageCombination, "cage=3a1a2"), Mentions("k1[r1c1+r1c2=3] (1"));
    EXPECT_THAT(with(Technique::RuleOf45, "cage=25a1a2a3a4a5+27a6a7a8a9b9"),
                Mentions("+r1-k1-k2[r2c9=7]"));
    EXPECT_THAT(with(Technique::Thermometer, "thermometer=a3a2a1"), Mentions("r1c3<r1c2<r1c1"));
    EXPECT_THAT(with(Technique::MarkedPair, "ratio=2a1a2"), Mentions("ratio=2[r1c1,r1c2]"));
}

TEST(Posts, TheGridIsAlignedAndPointsAtTheStep)
{
    const Position position(stateOf(pairPosition));
    const QString grid = Post::grid(position, provedStepsOf(Technique::NakedPair, position).at(0));
    const QStringList lines = grid.split(u'\n');
    ASSERT_EQ(lines.size(), 13);
    EXPECT_EQ(lines[1].simplified(), "| 6 1 2-4 | 289 7 89-3 |*34 5 *34 |");
    for (const QString& line : lines) {
        EXPECT_EQ(QString(line).replace(QRegularExpression("[^|+]"), " ").replace(u'+', u'|'),
                  QString(lines[0]).replace(u'-', u' ').replace(u'+', u'|'));
    }
}

TEST(Posts, OfEveryTechniqueAndGridReadBackInBothLanguages)
{
    const std::map<QString, PuzzleState> positions = firstLessonPositions();
    ASSERT_GT(positions.size(), 70);
    for (const auto& [name, state] : positions) {
        SCOPED_TRACE(name.toStdString());
        const Position position(state);
        const std::optional<Technique> technique = techniqueWithId(name.toStdString());
        const Steps steps = solutionPath(position, {techniquesUpTo(Level::Master)}).steps;
        const Step step = technique ? provedStepsOf(*technique, position).at(0) : steps.at(0);
        expectReadsBackAs(Post::grid(position), position);
        expectReadsBackAs(Post::whole(Post::grid(position, step), {}), position);
        // The reader takes a step that cites clues for the statement of a rule.
        if (position.rules().hasClues()) {
            continue;
        }
        for (const Language language : allLanguages) {
            setLanguage(language);
            expectReadsBackAs(Post::whole(Post::grid(position, step), Post::step(step, position)),
                              position);
            expectReadsBackAs(Post::whole(Post::grid(position), Post::path(steps, position)),
                              position);
        }
    }
    setLanguage(Language::English);
}

class Copying : public Window {
protected:
    static QString copiedBy(const QString& keys)
    {
        QApplication::clipboard()->setText("nothing");
        press(keys);
        return QApplication::clipboard()->text();
    }
    const Tour& tour() const { return *ui->player.tutor().tour(); }
};

TEST_F(Copying, AHintIsCopiedAloneOrWithItsGrid)
{
    const QString line = "Naked Pair: (34)r1c79 => r1c6,r2c9<>3, r1c3,r2c9<>4";
    EXPECT_EQ(copiedBy("Ctrl+Shift+S"), "nothing");
    EXPECT_EQ(copiedBy("Ctrl+Shift+C"), "[code]\n" + copiedBy("Ctrl+Shift+G") + "\n[/code]");
    EXPECT_EQ(copiedBy("H Ctrl+Shift+S"), line + "; stte");
    const QString post = copiedBy("Ctrl+Shift+C");
    EXPECT_THAT(post, testing::AllOf(Mentions("*34"), Mentions("[/code]\n" + line)));
    expectReadsBackAs(post, Position(stateOf(pairPosition)));
    EXPECT_EQ(copiedBy("P Ctrl+Shift+C"), "nothing") << "a paused board is hidden";
}

TEST_F(Copying, ThePathIsThePanelsOrTheWalkthroughs)
{
    EXPECT_EQ(copiedBy("Ctrl+Shift+A"), "nothing");
    press("Ctrl+I");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->player.analysis().isWorking(); }, 120000));
    const QString path = copiedBy("Ctrl+Shift+A");
    EXPECT_TRUE(path.startsWith("1. Singles: r") && path.endsWith("; stte")) << path;
    EXPECT_THAT(path, Mentions(". Naked Pair: (34)r1c79 => "));
    expectReadsBackAs(copiedBy("Ctrl+Shift+W"), Position(gridOf(pairGivens)));

    const QString way = copiedBy("Ctrl+H Ctrl+Shift+W");
    EXPECT_FALSE(way.contains("1. Singles")) << way;
    expectReadsBackAs(way, Position(stateOf(pairPosition)));
}

TEST_F(Copying, AWalkthroughsPositionIsCopiedAndNotTheGameBehindIt)
{
    const QString game = copiedBy("Ctrl+C");
    press("Ctrl+H Down Down Down");
    const Position shown = tour().position();
    ASSERT_NE(shown.digits(), stateOf(game).digits);
    EXPECT_TRUE(Position(stateOf(copiedBy("Ctrl+C"))) == shown);
    expectReadsBackAs(copiedBy("Ctrl+Shift+G"), shown);
    expectReadsBackAs(copiedBy("Ctrl+Shift+C"), shown);
    for (const char* format : {"copy-pm", "copy-sdk", "copy-opensudoku", "copy-link"}) {
        ui->choose(format);
        expectReadsBackAs(QApplication::clipboard()->text(), shown);
    }
    ui->choose("copy-tokisuji");
    EXPECT_TRUE(positionOf(QApplication::clipboard()->text()) == stateOf(game));
    press("Ctrl+Alt+C");
    const Picture picture{{ui->scene().sheet, ui->scene().figure}};
    EXPECT_TRUE(QApplication::clipboard()->image() == picture.image());
    EXPECT_EQ(copiedBy("Esc Ctrl+C"), game);
}

TEST_F(Copying, ALinkForAFriendHoldsNoProgress)
{
    ASSERT_NE(ui->scene().sheet.digits, ui->scene().sheet.givens);
    ui->choose("copyLinkToPuzzle");
    EXPECT_TRUE(positionOf(QApplication::clipboard()->text()) ==
                PuzzleState(ui->scene().sheet.givens));
}

TEST_F(Copying, TheCardsTextCanBeSelectedAndOtherKeysStillReachTheBoard)
{
    press("H H");
    auto& body = ui->find<QLabel>("cardBody");
    QTest::mouseClick(&body, Qt::LeftButton, {}, {12, 10});
    EXPECT_EQ(copiedBy("Ctrl+C"), libraryLine(stateOf(pairPosition))) << "nothing is selected";
    QTest::mouseDClick(&body, Qt::LeftButton, {}, {12, 10});
    EXPECT_EQ(copiedBy("Ctrl+C"), "Look");
    EXPECT_THAT(copiedBy("Ctrl+A Ctrl+C"), Mentions("Look at row 1.\nOnly 3 and 4 fit"));
    const Cell from = ui->scene().cursor.value();
    press("Down");
    EXPECT_EQ(ui->scene().cursor.value().row(), from.row() + 1);
}

using CopyNotice = Window;

TEST_F(CopyNotice, ShowsForAMomentAndLeavesTheBoardWhereItIs)
{
    const auto placeOfBoard = [&] {
        settleLayouts();
        return QRect(ui->board().mapTo(&ui->window, QPoint()), ui->board().size());
    };
    const QRect before = placeOfBoard();
    auto& notice = ui->find<QLabel>("copied");
    for (const char* action : {"copy", "copy-line", "copyPicture", "postStep"}) {
        notice.hide();
        ui->find<QAction>(action).trigger();
        EXPECT_TRUE(notice.isVisible()) << action;
        EXPECT_EQ(placeOfBoard(), before);
    }
    EXPECT_EQ(notice.text(), "Copied");
    EXPECT_TRUE(QTest::qWaitFor([&] { return !notice.isVisible(); }, 60000));
    EXPECT_TRUE(ui->find<QLabel>("level").isVisible());
}

} // namespace
} // namespace tokisuji

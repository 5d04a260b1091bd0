#include "core/formats/qt_notation.h"
#include "tests/ui/window_fixture.h"
#include "ui/render/board_painter.h"
#include "ui/render/ray_painter.h"
#include "ui/render/tag_painter.h"
#include "ui/session/key_move.h"
#include "ui/session/open_hint.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QTreeWidget>

namespace tokisuji {
namespace {

template <typename Kind>
const Kind& opened(Driver& ui)
{
    const Kind* activity = ui.player.tutor().showing<Kind>();
    if (activity == nullptr) {
        throw std::runtime_error("the tutor has something else open");
    }
    return *activity;
}

using Hints = Window;

TEST_F(Hints, APairIsShownStageByStageAndThenApplied)
{
    const House row = House::of(HouseKind::Row, 0);
    press("H");
    EXPECT_EQ(ui->cardText(), "Look at row 1.");
    EXPECT_EQ(ui->scene().figure.focus, HouseSet{row});
    EXPECT_EQ(ui->scene().figure.circled, CandidateSet{});
    EXPECT_EQ(ui->marksAt("r1c7"), digitsNamed("34")) << "shown though the player has no marks";
    press("H");
    EXPECT_EQ(ui->scene().figure.circled, candidatesNamed("3r1c7 4r1c7 3r1c9 4r1c9"));
    EXPECT_EQ(ui->scene().figure.struck, CandidateSet{});
    press("H");
    EXPECT_EQ(ui->card().title, "Naked Pair");
    EXPECT_EQ(ui->card().subtitle, "二国同盟");
    EXPECT_EQ(ui->scene().figure.focus, (HouseSet{row, House::of(HouseKind::Box, 2)}));
    EXPECT_EQ(ui->scene().figure.struck, candidatesNamed("4r1c3 3r1c6 3r2c9 4r2c9"));
    EXPECT_FALSE(ui->player.session().game().canUndo());
    press("H");
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("2"));
    EXPECT_THAT(ui->card().title, Mentions("Single"));
    press("H H H");
    EXPECT_TRUE(ui->scene().figure == Figure{});
}

TEST_F(Hints, BackAndCloseWorkAtEachStage)
{
    for (const char* keys : {"H", "H H", "H H H"}) {
        press(keys);
        press("Esc");
        EXPECT_TRUE(ui->scene().figure == Figure{});
        press(keys);
        ui->clickButton("cardClose");
        EXPECT_TRUE(ui->scene().sheet == gameOf(pairPosition).sheet());
    }
    press("H H H Shift+H");
    EXPECT_EQ(ui->card().counter, "2 of 3");
    ui->clickButton("cardBack");
    press("Shift+H");
    EXPECT_EQ(ui->card().counter, "1 of 3");
    ui->clickButton("cardPrimary");
    EXPECT_EQ(ui->card().counter, "2 of 3");
}

TEST_F(Hints, ATupleTurnsOverOneHouseAtATime)
{
    press("H H H");
    auto& link = ui->find<QLabel>("cardLink");
    QApplication::processEvents();
    QTest::mouseClick(&link, Qt::LeftButton, {}, {20, link.height() / 2});
    QApplication::processEvents();
    EXPECT_EQ(ui->card().title, "Hidden Triple");
    EXPECT_EQ(ui->scene().figure.struck, candidatesNamed("4r1c3 3r1c6"));
    press("T");
    EXPECT_EQ(ui->card().title, "Hidden Pair");
    EXPECT_EQ(ui->scene().figure.struck, candidatesNamed("3r2c9 4r2c9"));
    press("T");
    EXPECT_EQ(ui->card().title, "Naked Pair");
}

TEST_F(Hints, AMoveOfThePlayersOwnClosesTheHint)
{
    press("H H Right Right 2");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    EXPECT_TRUE(ui->scene().figure == Figure{});
}

TEST_F(Hints, TheConcludedDigitIsTypedIntoTheHintedCellInAnyMode)
{
    for (const char* keys : {"H H H", "H H H H H H", "Space H H H H H H"}) {
        Driver::paste(hiddenPairPosition);
        Driver::paste(pairPosition);
        press(keys);
        const Candidate digit = ui->player.tutor().offer().place.first();
        press(QString::number(digit.digit().value()));
        EXPECT_EQ(ui->scene().sheet.digits.at(digit.cell()), digit.digit()) << keys;
        EXPECT_EQ(ui->scene().sheet.digits.entriesIn({digit.cell()}), candidatesNamed("4r2c3"));
        press("Ctrl+Z Ctrl+Z");
    }
}

TEST_F(Hints, ADigitTypedAfterANudgeGoesInItsCell)
{
    press("N");
    EXPECT_THAT(ui->cardText(), Mentions("r2c3"));
    press("4");
    EXPECT_EQ(ui->digitAt("r2c3"), 4);
}

TEST_F(Hints, ErasingItsMarksByHandLeavesTheRestInViewAndThenGoesOn)
{
    for (const char* opening : {"H H H", "F H H H"}) {
        press(opening);
        ui->click(ui->pointOfMark("4r1c3"), {}, Qt::RightButton);
        EXPECT_EQ(ui->scene().figure.struck, candidatesNamed("3r1c6 3r2c9 4r2c9")) << opening;
        EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("2"));
        ui->goTo("r2c9");
        press("Ctrl+3 Ctrl+4");
        EXPECT_EQ(ui->scene().figure.struck, candidatesNamed("3r1c6"));
        ui->goTo("r1c6");
        press("Ctrl+3");
        EXPECT_EQ(ui->card().kicker, "Step 2 of 2");
        press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        EXPECT_FALSE(ui->player.tutor().isOpen());
    }
    press("H H H");
    ui->click(ui->pointOfMark("8r1c4"), {}, Qt::RightButton);
    EXPECT_FALSE(ui->player.tutor().isOpen()) << "a mark that is not the hint's";
}

TEST_F(Hints, TheDigitToLookForStaysHighlighted)
{
    showAsHint(ui->player.tutor(),
               stepsOf(Technique::Pointing, Position(stateOf(pairPosition))).at(0));
    const Digit digit = ui->player.tutor().tour()->step().premises.first().digit();
    for (int stage = 0; stage < 3; ++stage, press("H")) {
        EXPECT_EQ(ui->scene().digit, digit);
    }
}

TEST_F(Hints, NoRayRunsThroughAMark)
{
    Driver::paste(hiddenPairPosition);
    press("F H H");
    const Scene& scene = ui->scene();
    const BoardLayout layout = ui->board().boardLayout();
    int crossed = 0;
    for (const Ray& ray : scene.figure.rays) {
        for (const QRectF& piece :
             ray.along->isBox() ? std::vector<QRectF>{} : piecesOfRay(ray, layout, scene.sheet)) {
            const Cell cell = layout.cellAt(piece.center()).value();
            for (const Digit digit : scene.sheet.marks(cell)) {
                const QRectF place = layout.markRect(Candidate::of(digit, cell), scene.sheet);
                const qreal margin = place.width() / 6;
                EXPECT_FALSE(piece.intersects(place.adjusted(margin, margin, -margin, -margin)));
                ++crossed;
            }
        }
    }
    EXPECT_GT(crossed, 5);
}

TEST_F(Hints, AWrongDigitInABeginnersPuzzleIsTriedOutWithNoName)
{
    const PuzzleState puzzle(generate(Level::Beginner, Random(3)));
    const CandidateSet needTrying = Position(puzzle).allCandidates().where([&](Candidate each) {
        return askSimplest(each, puzzle, puzzle).steps.front().remove.contains(each);
    });
    const Candidate wrong = needTrying.first();
    Driver::paste(fromAscii(notation(puzzle.givens)));
    ui->goTo(wrong.cell());
    press(QString::number(wrong.digit().value()) + " H H");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->card().busy; }, 60000));
    press("L");
    EXPECT_EQ(ui->card().title, "Try it and see");
    EXPECT_FALSE(ui->card().lesson);
    for (const Cell cell : Rules().cells() - CellSet{wrong.cell()}) {
        EXPECT_EQ(ui->scene().sheet.marks(cell), DigitSet{});
    }
    EXPECT_EQ(ui->scene().figure.struck, CandidateSet{wrong});
}

TEST_F(Hints, TheWalkthroughFoldsSinglesJumpsAndRemembersItsPlace)
{
    Driver::paste(pairGivens);
    press("Ctrl+H");
    auto& contents = ui->find<QTreeWidget>("contents");
    ASSERT_EQ(contents.topLevelItemCount(), 3);
    QTreeWidgetItem* run = contents.topLevelItem(0);
    EXPECT_EQ(run->text(0), QString("%1 singles").arg(run->childCount()));
    EXPECT_FALSE(run->isExpanded());
    press("PgDown");
    EXPECT_THAT(ui->card().title, Mentions("Pair"));
    EXPECT_EQ(contents.currentItem(), contents.topLevelItem(1));
    EXPECT_THAT(ui->card().kicker, Mentions("key move"));
    press("H Esc Ctrl+H");
    EXPECT_THAT(ui->card().title, Mentions("Pair"));
    EXPECT_EQ(ui->card().counter, "2 of 3");

    const auto click = [&](QTreeWidgetItem* item) {
        contents.scrollToItem(item);
        QTest::mouseClick(contents.viewport(), Qt::LeftButton, {},
                          contents.visualItemRect(item).center());
    };
    click(run);
    EXPECT_TRUE(run->isExpanded());
    click(run->child(2));
    EXPECT_EQ(ui->player.tutor().tour()->stepIndex(), 2);
}

TEST_F(Hints, TheKeyMoveIsShownOnTheBoardOnceItIsThere)
{
    press("K");
    EXPECT_THAT(ui->card().kicker, Mentions("key move"));
    EXPECT_FALSE(ui->player.tutor().isWalkthrough());
    press("L H K");
    EXPECT_THAT(ui->cardText(), Mentions("Singles are enough"));

    Driver::paste(fromAscii(notation(puzzleRequiring(Technique::NakedSingle))));
    press("K");
    EXPECT_EQ(ui->card().title, "No key move");
}

TEST_F(Hints, ACaptionIsNeverCutOff)
{
    press("K");
    QApplication::processEvents();
    const auto& kicker = ui->find<QLabel>("cardKicker");
    const QRect needed = kicker.fontMetrics().boundingRect(
        kicker.rect(), kicker.wordWrap() ? Qt::TextWordWrap : Qt::TextSingleLine, kicker.text());
    EXPECT_TRUE(kicker.wordWrap());
    EXPECT_LE(needed.width(), kicker.width());
    EXPECT_LE(needed.height(), kicker.height());
}

TEST_F(Hints, WithNoKeyMoveTheWalkthroughIsOfferedAndMarksTheKeySteps)
{
    Driver::paste(
        "..6......7..83...552..47.....1.938.69.......33.516.7.....97..421...84..7......9..");
    press("K");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->card().busy; }, 60000));
    const int keys = opened<NoKeyMove>(*ui).keySteps();
    ui->clickButton("cardPrimary");
    ASSERT_TRUE(QTest::qWaitFor([&] { return ui->player.tutor().isWalkthrough(); }, 60000));
    auto& contents = ui->find<QTreeWidget>("contents");
    const QList<QTreeWidgetItem*> marked = contents.findItems("[Key]", Qt::MatchStartsWith);
    ASSERT_EQ(marked.size(), keys);
    EXPECT_EQ(ui->card().kicker, "");
    contents.setCurrentItem(marked.at(1));
    EXPECT_EQ(ui->card().kicker, QString("Key step 2 of %1").arg(keys));
}

TEST_F(Hints, AHintOfSeveralStepsSaysWhereItLeadsByItsFirstConclusion)
{
    Driver::paste(
        ".7...4.352......1.....1....36.25..9171.3.9.6292..81.43....7.....9......643.9...5.");
    const auto advice = [&] { return opened<OpenHint>(*ui).advice(); };
    for (press("H"); advice().stepsInAll() < 3; press("H")) {
        press("L H");
        if (ui->player.tutor().isOpen()) {
            press("Esc");
        }
    }
    const QString goal = fromAscii(notation(advice().cellToWorkOn()));
    EXPECT_FALSE(ui->cardText().contains("towards"));
    press("L");
    EXPECT_THAT(ui->cardText(), Mentions("towards a digit in " + goal + "."));
}

TEST_F(Hints, TheDigitsOfAnArgumentAreOnlyShownAndMayBeCopied)
{
    Driver::paste(
        "..21..6979..2.7.8...7..94...6.91...85.8...9.67...58.3...98..3...7.5.1..9853..27..");
    ui->goTo("r1c1");
    press("4 H H");
    ASSERT_TRUE(QTest::qWaitFor([&] { return !ui->card().busy; }, 60000));
    EXPECT_FALSE(ui->cardText().contains("only shown"));
    press("L H L H L");
    EXPECT_THAT(ui->cardText(), Mentions("only shown for the argument"));
    EXPECT_THAT(ui->cardText(), Mentions("same row, column or box as the 4 in r3c7"));
    EXPECT_EQ(ui->scene().figure.trial, candidatesNamed("5r2c3 6r2c5"));
    ui->goTo("r2c3");
    press("5");
    EXPECT_EQ(ui->card().title, "Why it is wrong");
    EXPECT_EQ(ui->scene().figure.trial, candidatesNamed("6r2c5"));
    ui->goTo("r9c9");
    press("7");
    EXPECT_FALSE(ui->player.tutor().isOpen());
}

QImage blankPicture()
{
    QImage picture(600, 600, QImage::Format_RGB32);
    picture.fill(Qt::white);
    return picture;
}

TEST_F(Hints, TagsStayInsideTheBoard)
{
    const BoardLayout layout(classicSide, {30, 30, 540, 540}, BoardLayout::Coordinates::Hidden);
    Scene scene{markedSheetOf({}, Position(Grid{}))};
    for (const Cell cell : cellsNamed("r1c1 r1c9 r9c1 r9c9")) {
        scene.figure.parts.push_back({{cell}, Role::Pattern, PartName::Bridge});
    }
    QImage picture = blankPicture();
    QPainter painter(&picture);
    paintTags({painter, layout, scene, ui->player.settings().theme()});
    EXPECT_TRUE(picture != blankPicture());
    painter.fillRect(layout.gridRect(), Qt::white);
    EXPECT_TRUE(picture == blankPicture());
}

TEST_F(Hints, OnlyACellThatGetsADigitIsFramedAsTheAnswer)
{
    const BoardLayout layout(classicSide, {30, 30, 540, 540}, BoardLayout::Coordinates::Hidden);
    const Theme& theme = ui->player.settings().theme();
    const auto isFramedAsAnswer = [&](const char* placed) {
        QImage picture = blankPicture();
        QPainter painter(&picture);
        paintBoard(painter, layout,
                   {{}, {.pattern = cellsNamed("r5c5"), .placed = candidatesNamed(placed)}}, theme);
        const QRect cell = layout.cellRect(cellNamed("r5c5")).toRect();
        bool found = false;
        for (int x = cell.left() - 4; x <= cell.left() + 4; ++x) {
            found = found || picture.pixel(x, cell.center().y()) == theme.placement.rgb();
        }
        return found;
    };
    EXPECT_TRUE(isFramedAsAnswer("4r5c5"));
    EXPECT_FALSE(isFramedAsAnswer("4r5c8"));
}

TEST_F(Hints, AMistakeIsPointedOutBeforeAnyStep)
{
    press("F Right Right Ctrl+2 Right 9 H");
    EXPECT_EQ(ui->scene().figure.mistakes, cellsNamed("r1c3 r1c4"));
    EXPECT_THAT(ui->cardText(), Mentions("the 9 in r1c4"));
    EXPECT_THAT(ui->cardText(), Mentions("erase 2 from r1c3"));
    QApplication::processEvents();
    QTest::mouseClick(&ui->find<QLabel>("cardLink"), Qt::LeftButton, {}, {20, 8});
    QApplication::processEvents();
    EXPECT_EQ(ui->digitAt("r1c4"), 0);
    EXPECT_EQ(ui->marksAt("r1c3"), digitsNamed("24"));
    press("C");
    EXPECT_EQ(ui->card().title, "So far, so good");
}

TEST_F(Hints, ThePlayerCanGoBackToJustBeforeTheFirstMistake)
{
    press("Right Right 2 Right 9 Right Right 8 Right 3 Shift+C");
    EXPECT_EQ(ui->digitAt("r1c3"), 2);
    EXPECT_EQ(ui->digitAt("r1c4") + ui->digitAt("r1c6") + ui->digitAt("r1c7"), 0);
}

TEST_F(Hints, TheWalkthroughGoesBothWaysAndLeavesTheGameAlone)
{
    press("Right Right Ctrl+4");
    const Sheet before = ui->scene().sheet;
    press("Ctrl+H");
    EXPECT_EQ(ui->scene().sheet.digits, before.digits) << "from where the player is";
    ui->player.pathfinder().walkFromBeginning();
    EXPECT_EQ(ui->scene().sheet.digits, gridOf(pairGivens));
    press("5 F Del Ctrl+Z");
    for (int i = 0; i < 400 && ui->card().primary.label != "Done"; ++i) {
        press(i % 2 == 0 ? "H" : "Right");
    }
    EXPECT_EQ(ui->scene().sheet.digits.entriesIn(Rules().cells()) | ui->scene().figure.placed,
              gridOf(pairSolution).entriesIn(Rules().cells()));
    for (int i = 0; i < 400 && ui->card().canGoBack; ++i) {
        press(i % 2 == 0 ? "Shift+H" : "Up");
    }
    EXPECT_EQ(ui->scene().sheet.digits, gridOf(pairGivens));
    press("Esc");
    EXPECT_TRUE(ui->scene().sheet == before);
}

TEST_F(Hints, AWholePuzzleIsPlayedByKeysAndHints)
{
    Driver::paste(fromAscii(notation(puzzleRequiring(Technique::HiddenTriple))));
    const Grid solution = ui->player.session().game().solution();
    QStringList titles;
    int hints = 0;
    for (int turn = 0; turn < 200 && !ui->scene().sheet.isSolved(); ++turn) {
        if (!ui->player.tutor().isOpen()) {
            press("H");
            ++hints;
        }
        press("H H");
        titles << ui->card().title;
        // Every other digit is typed by the player, who has seen enough.
        if (const CandidateSet placed = ui->scene().figure.placed;
            !placed.empty() && turn % 2 == 0) {
            ui->goTo(placed.first().cell());
            press(QString::number(placed.first().digit().value()));
        } else {
            press("H");
        }
    }
    EXPECT_THAT(titles, testing::Contains("Hidden Triple"));
    EXPECT_EQ(ui->scene().sheet.digits, solution);
    EXPECT_EQ(ui->card().title, "Solved!");
    EXPECT_THAT(ui->cardText(), Mentions(QString("Hints used: %1").arg(hints)));

    press("5 Del");
    EXPECT_EQ(ui->scene().sheet.digits, solution);
    press("Ctrl+Z");
    EXPECT_EQ(ui->scene().sheet.emptyCells().size(), 1);
    press("H H H H");
    EXPECT_EQ(ui->player.library().statistics(Level::Hard).solved, 1);
}

TEST_F(Hints, TheLanguageChangesUnderAnOpenHint)
{
    press("H");
    ui->choose("ja");
    EXPECT_EQ(ui->cardText(), "1行目に注目しましょう。");
    EXPECT_EQ(ui->card().subtitle, "Naked Pair");
    EXPECT_EQ(ui->find<QAction>("undo").text(), "元に戻す(&U)");
    EXPECT_THAT(ui->window.windowTitle(), Mentions("Tokisuji"));
    ui->choose("en");
    EXPECT_EQ(ui->cardText(), "Look at row 1.");
}

} // namespace
} // namespace tokisuji

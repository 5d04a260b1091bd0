#include "core/explain/explanation.h"
#include "core/formats/library_line.h"
#include "core/hints/grade.h"
#include "core/hints/proved.h"
#include "core/hints/shortest.h"
#include "tests/app/printed_pages.h"
#include "ui/print/glossary.h"
#include "ui/print/output.h"
#include "ui/print/plan.h"
#include "ui/print/typesetting.h"
#include "ui/print/worksheet.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>

namespace tokisuji {
namespace {

class Pdf : public testing::Test {
protected:
    /// `words` are separated by spaces.
    void print(const QString& words, const QString& input = {}) const
    {
        const Outcome outcome =
            cli(QStringList{"print", "--output", pdf} + words.split(u' '), input);
        ASSERT_EQ(outcome.status, 0) << outcome.errors;
    }

    static QString sevenPuzzles()
    {
        return cli({"generate", "--count", "7", "--seed", "1", "--level", "easy"}).output;
    }

    QTemporaryDir folder;
    QString pdf = folder.filePath("out.pdf");
};

TEST_F(Pdf, PuzzlesAndAnswersReadBackFromEveryLayout)
{
    const QString puzzles = sevenPuzzles();
    const QStringList expected =
        (puzzles + cli({"solve"}, puzzles).output).split(u'\n', Qt::SkipEmptyParts);
    const QStringList paperNames{"a4", "a5", "b5", "letter"};
    for (const Paper paper : allPapers) {
        for (const int each : {0, 1, 2, 4, 6}) {
            const PrintOptions options{.paper = paper,
                                       .perPage = static_cast<PerPage>(std::max(1, each)),
                                       .largePrint = each == 0};
            print("--paper " + paperNames[static_cast<int>(paper)] +
                      (each == 0 ? " --large-print" : " --per-page " + QString::number(each)),
                  puzzles);
            const PageLayout layout(options);
            QStringList grids;
            for (const std::vector<Word>& page : wordsIn(pdf)) {
                grids << gridsAmong(page, grids.size() < 7 ? layout.puzzles : layout.answers);
            }
            EXPECT_EQ(grids, expected) << each;
        }
    }
    const QStringList pages = pagesOf(pdf);
    EXPECT_THAT(pages.at(1), testing::AllOf(Mentions("No. 7"), Mentions("Easy ★★")));
    EXPECT_THAT(pages.at(2), testing::AllOf(Mentions("Answers"), Mentions("Page 3 of 4")));
}

TEST_F(Pdf, QrCodesScanAsThePuzzles)
{
    const QString puzzles = sevenPuzzles();
    for (const QString& layout : {"--per-page 1", "--per-page 4 --fields",
                                  "--per-page 6 --paper a5", "--per-page 2 --booklet"}) {
        print("--qr --answers none " + layout, puzzles);
        const QTemporaryDir images;
        ASSERT_EQ(run("pdftoppm", {"-r", "150", "-gray", pdf, images.filePath("page")}).status, 0);
        QStringList arguments{"--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable"};
        for (const QFileInfo& image : QDir(images.path()).entryInfoList(QDir::Files)) {
            arguments << image.filePath();
        }
        EXPECT_THAT(run("zbarimg", arguments).lines(),
                    testing::UnorderedElementsAreArray(puzzles.split(u'\n', Qt::SkipEmptyParts)))
            << layout;
    }
}

TEST_F(Pdf, AFoldedBookletHasItsPagesInTheOrderForFolding)
{
    print("--booklet --answers none", sevenPuzzles());
    EXPECT_THAT(run("pdfinfo", {pdf}).output, Mentions("842 x 595"));
    QStringList sides;
    for (const QString& sheet : pagesOf(pdf)) {
        QString numbers;
        for (const auto& match : QRegularExpression(R"(Page (\d))").globalMatch(sheet)) {
            numbers += match.captured(1);
        }
        sides << numbers;
    }
    // The eighth page is blank.
    EXPECT_THAT(sides, testing::ElementsAre("1", "27", "63", "45"));
    EXPECT_THAT(puzzlesOn(pdf, 1, {.folded = true}), testing::IsEmpty());
}

TEST_F(Pdf, SectionsRiseInDifficultyAndAreListedOnTheCover)
{
    print("--section x-wing:2 --section easy:5 --section medium:4 --seed 1 --per-page 4 --cover");
    const QStringList pages = pagesOf(pdf);
    EXPECT_THAT(pages.at(0).simplified().replace(QRegularExpression(R"(\p{Pd})"), "-"),
                Mentions("Easy Nos. 1-5 2 Medium Nos. 6-9 4 X-Wing Nos. 10-11 5 Answers 6"));
    std::vector<Grade> grades;
    for (const int page : {2, 3, 4, 5}) {
        for (const QString& grid : puzzlesOn(pdf, page, {.perPage = PerPage::Four})) {
            grades.push_back(gradeOf(gridOf(grid)).value());
        }
    }
    ASSERT_EQ(grades.size(), 11);
    EXPECT_TRUE(std::ranges::is_sorted(
        grades, {}, [](const Grade& grade) { return std::pair(grade.level(), grade.rating); }));
    EXPECT_EQ(grades.back().hardest(), Technique::XWing);
}

TEST_F(Pdf, NudgesGiveNoDigitAwayAndWorkedSolutionsUseTheTutorsWords)
{
    print(QString("--hints --worked --answers none ") + pairPosition);
    const QStringList pages = pagesOf(pdf);
    ASSERT_GE(pages.size(), 3);
    EXPECT_THAT(pages[1].simplified(), Mentions("try Naked Pair: Look at row 1."));
    EXPECT_THAT(pages[1], testing::Not(Mentions("erase")));
    EXPECT_THAT(pages[2], Mentions("Figure 1-1: Naked Pair"));
    EXPECT_THAT(pages[2].simplified(), Mentions("Only 3 and 4 fit in r1c7 and r1c9."));
}

TEST_F(Pdf, SinglesAreSaidToLeadOnOnlyWhereThereAreSome)
{
    const QString puzzle =
        cli({"generate", "--variant", "killer", "--level", "medium", "--seed", "4"}).output;
    print("--worked --answers none", puzzle);
    const Steps way = wayToShowFrom(Position(stateOf(puzzle.trimmed())), {});
    int afterSingles = 0;
    int afterOtherPlacements = 0;
    for (const std::size_t shown : shownStepsOf(way)) {
        if (shown > 0 && !way[shown - 1].place.empty()) {
            ++(isSingle(way[shown - 1].technique) ? afterSingles : afterOtherPlacements);
        }
    }
    ASSERT_GT(afterOtherPlacements, 0);
    EXPECT_EQ(allTextIn(pdf).count("Singles lead to this position."), afterSingles);
}

TEST_F(Pdf, NoTextOverlapsOrLeavesThePage)
{
    const QString title = QString("The_Wednesday_Club_水曜日の会_").repeated(6);
    const QString sections = "--section hidden-pair:2 --section expert:1 --seed 3";
    for (const auto& [words, options] : std::vector<std::pair<QString, PrintOptions>>{
             {"--lang en --per-page 6 --paper a5", {.paper = Paper::A5}},
             {"--lang ja --per-page 4 --paper letter", {.paper = Paper::Letter}},
             {"--lang ja --large-print --paper b5", {.paper = Paper::B5}},
             {"--lang en --per-page 2 --booklet", {.folded = true}}}) {
        SCOPED_TRACE(words.toStdString());
        print(words + " --cover --fields --qr --hints --worked --title " + title + u' ' + sections);
        const qreal margin = 6 * millimetre;
        for (const std::vector<Word>& page : wordsIn(pdf)) {
            expectTidy(page,
                       QRectF({}, sheetSizeOf(options)).adjusted(margin, margin, -margin, -margin));
        }
        EXPECT_THAT(run("pdftotext", {"-raw", pdf, "-"})
                        .output.normalized(QString::NormalizationForm_KC)
                        .remove(QRegularExpression(R"(\s)")),
                    Mentions(title));
    }
}

TEST_F(Pdf, KeepsItsPuzzlesInTheLibraryWhenAsked)
{
    const QString puzzles = sevenPuzzles();
    ASSERT_EQ(run(CLI_PROGRAM, {"print", "--output", pdf, "--keep", "--title", "Week 9"}, puzzles,
                  {"XDG_DATA_HOME=" + folder.path()})
                  .status,
              0);
    const Library library(folder.filePath("tokisuji"));
    const Collection kept = library.collections().all().at(0);
    EXPECT_THAT(kept.name, Mentions("Week 9"));
    EXPECT_EQ(library.collections().puzzle({kept.id, 4}), stateOf(puzzles.section(u'\n', 4, 4)));
}

TEST_F(Pdf, ACancelledExportLeavesTheOldFile)
{
    writeFile(pdf, "as it was");
    const PrintedPuzzle puzzle(stateOf(pairGivens), gridOf(pairSolution));
    const std::stop_source stop;
    EXPECT_THAT(savePdf({{puzzle, puzzle, puzzle}, {}}, pdf,
                        {[&](int, int) { stop.request_stop(); }, stop.get_token()}),
                Mentions("stopped"));
    EXPECT_EQ(contentOf(pdf), "as it was");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
}

TEST_F(Pdf, TheCountGoesOnThroughEveryPassOfTheLayout)
{
    const PrintedPuzzle puzzle(stateOf(pairGivens), gridOf(pairSolution));
    const Booklet booklet{std::vector(200, puzzle), {.nudges = true, .worked = true}};
    std::vector<int> counts;
    const Press press(booklet, {.show = [&](int done, int) { counts.push_back(done); }, .jobs = 1});
    EXPECT_TRUE(std::ranges::is_sorted(counts));
    // Setting the words is the last pass, and tells of each puzzle.
    ASSERT_GT(counts.size(), 200);
    EXPECT_LT(counts[counts.size() - 200] + 5, counts.back());
    EXPECT_EQ(counts.back(), 99);
}

TEST_F(Pdf, TheTagsOfAFigureCanBeSearched)
{
    print("--worksheet finned-x-wing:1 --seed 1 --answers none");
    EXPECT_THAT(run("pdftotext", {"-raw", pdf, "-"}).output,
                testing::AllOf(Mentions("\nfin\n"), testing::Not(Mentions("\uFB01"))));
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
    EXPECT_THAT(pages.at(1), Mentions("答え"));
}

TEST_F(Pdf, LeavesOutBadPuzzlesAndNeverReplacesAFileWithNothing)
{
    EXPECT_EQ(cli({"print", "--output", pdf, ambiguousGivens, pairGivens}).status, 1);
    EXPECT_THAT(puzzlesOn(pdf, 1), testing::ElementsAre(pairGivens));
    const QByteArray before = contentOf(pdf);
    EXPECT_EQ(cli({"print", "--output", pdf, ambiguousGivens}).status, 1);
    EXPECT_TRUE(contentOf(pdf) == before);

    const Outcome nowhere = cli({"print", "--output", folder.filePath("no/such.pdf"), pairGivens});
    EXPECT_EQ(nowhere.status, 1);
    EXPECT_THAT(nowhere.errors, Mentions("no/such.pdf"));
}

TEST_F(Pdf, GoesToStandardOutput)
{
    const Outcome outcome = run(
        "sh", {"-c", R"("$0" print --output - "$1" | cat >"$2")", CLI_PROGRAM, pairGivens, pdf});
    EXPECT_EQ(outcome.errors, "");
    EXPECT_THAT(puzzlesOn(pdf, 1), testing::ElementsAre(pairGivens));
    EXPECT_THAT(answersOn(pdf, 2), testing::ElementsAre(pairSolution));
}

TEST_F(Pdf, AFoldedBookletHasNoAnswersOnItsBackCover)
{
    // The cover has no number.
    print("--section beginner:6 --cover --booklet");
    EXPECT_THAT(pageNumbersIn(pdf), testing::ElementsAre("", "2", "3", "4", "8 5", "6 7"));
    print("--section beginner:5 --cover --booklet");
    EXPECT_THAT(pageNumbersIn(pdf), testing::ElementsAre("", "2 7", "6 3", "4 5"));
    print("--section beginner:3 --cover --booklet --answers none");
    EXPECT_THAT(pageNumbersIn(pdf), testing::ElementsAre("4", "2 3"));
}

TEST_F(Pdf, AnAnswerKeyIsAFileOfItsOwn)
{
    print(QString("--answers apart --hints --worked --first-number 41 ") + pairGivens);
    EXPECT_THAT(allTextIn(pdf), testing::AllOf(Mentions("Hints"), testing::Not(Mentions("Answers")),
                                               testing::Not(Mentions("Figure"))));
    const QString key = folder.filePath("out-answers.pdf");
    EXPECT_THAT(answersOn(key, 1), testing::ElementsAre(pairSolution));
    EXPECT_THAT(allTextIn(key), testing::AllOf(Mentions("No. 41"), Mentions("Figure 41-1")));

    const QByteArray before = contentOf(pdf);
    const Outcome nowhere = cli({"print", "--output", pdf, "--key", key + "/no.pdf", pairGivens});
    EXPECT_EQ(nowhere.status, 1);
    EXPECT_THAT(nowhere.errors, Mentions("no.pdf"));
    EXPECT_TRUE(contentOf(pdf) == before);
}

TEST_F(Pdf, RefusesChoicesThatDoNotGoTogether)
{
    for (const auto& [words, cause] : std::vector<std::pair<QString, const char*>>{
             {"--answers next", "--recipe"},
             {"--key " + pdf, "different files"},
             {"--key k.pdf --answers back", "--answers apart"},
             {"--output - --answers apart", "--key is required"},
             {"--worksheet easy:4", "takes a technique"},
             {"--worksheet rule-of-45:4", "does not apply"},
             {"--section easy:4:10", "not “10”"},
             {"--section easy:4:6,wavy", "“wavy”"},
             {"--first-number 0", "from 1 to"}}) {
        const Outcome outcome =
            cli(QStringList{"print", "--output", pdf, pairGivens} + words.split(u' '));
        EXPECT_EQ(outcome.status, 2) << words;
        EXPECT_THAT(outcome.errors, Mentions(cause));
    }
    EXPECT_FALSE(QFile::exists(pdf));
}

TEST_F(Pdf, EachGridOfAMixedBookletHasItsRulesStatedOnce)
{
    print("--section beginner:2 --section beginner:3:4 --section beginner:2:6,diagonal "
          "--section beginner:2:6,killer --seed 1 --answers none");
    const QString text = allTextIn(pdf);
    EXPECT_EQ(text.count("Put 1 to"), 3);
    EXPECT_EQ(text.count("Put 1 to 4"), 1);
    EXPECT_EQ(text.count("and diagonal"), 1);
    EXPECT_EQ(text.count("dashed cage"), 1);
    const QStringList pages = pagesOf(pdf);
    int references = 0;
    for (const QString& page : pages) {
        const auto match = QRegularExpression(R"(Rules: page (\d))").match(page);
        if (match.hasMatch()) {
            ++references;
            const QString& stating = pages.at(match.captured(1).toInt() - 1);
            EXPECT_THAT(stating, Mentions("Put 1 to"));
            EXPECT_EQ(stating.section(u'\n', 0, 0).simplified(),
                      page.section(u'\n', 0, 0).simplified());
        }
    }
    EXPECT_EQ(references, 4);
}

TEST_F(Pdf, GridsHaveCoordinatesWhereNudgesUseThem)
{
    for (const bool largePrint : {false, true}) {
        print(QString(largePrint ? "--large-print " : "") + "--hints " + pairGivens);
        const PageLayout layout({.largePrint = largePrint});
        std::vector<Word> words = wordsIn(pdf).at(0);
        std::ranges::sort(words, {}, [](const Word& word) { return word.box.x() + word.box.y(); });
        EXPECT_THAT(gridsAmong(words, layout.puzzles, BoardLayout::Coordinates::Shown),
                    testing::ElementsAre(pairGivens));
        const QRectF& square = layout.puzzles[0].grid;
        const QRectF cells =
            BoardLayout(classicSide, square, BoardLayout::Coordinates::Shown).gridRect();
        QString above;
        QString beside;
        for (const auto& [text, box] : words) {
            if (square.contains(box.center()) && !cells.contains(box.center())) {
                (box.center().y() < cells.top() ? above : beside) += text;
                EXPECT_GE(box.height(), layout.textSize);
            }
        }
        EXPECT_EQ(above, "123456789");
        EXPECT_EQ(beside, "123456789");
        EXPECT_THAT(allTextIn(pdf),
                    testing::AllOf(Mentions("r4c7 is the cell in row 4"),
                                   Mentions("Two cells of a house have the same two")));
    }
}

TEST(Figures, ShowTheCirclesAndSquaresThatTheirWordsSpeakOf)
{
    int speaking = 0;
    for (const Example& example : examples()) {
        const Position position(stateOf(example.line));
        const Frames frames =
            framesOf(provedStepsOf(example.technique, position).front(), position);
        if (const QString words = textOf(frames, position.rules());
            words.contains("the circles") && words.contains("the squares")) {
            ++speaking;
            EXPECT_FALSE(summaryOf(frames).circled.empty()) << words;
            EXPECT_FALSE(summaryOf(frames).boxed.empty()) << words;
        }
    }
    EXPECT_GE(speaking, 2);
}

TEST(Figures, NeedTheWayOnlyAsFarAsTheStepAfterTheLastOfThem)
{
    int shortened = 0;
    for (const char* level : {"beginner", "easy", "medium", "hard", "expert"}) {
        for (const QString& line :
             cli({"generate", "--count", "4", "--seed", "1", "--level", level})
                 .output.split(u'\n', Qt::SkipEmptyParts)) {
            const Position start(stateOf(line));
            const Steps whole = shortestPath(start, {}).steps;
            const Steps way = wayToShowFrom(start, {});
            ASSERT_EQ(shownStepsOf(way), shownStepsOf(whole)) << line;
            for (const std::size_t shown : shownStepsOf(way)) {
                EXPECT_TRUE(way[shown] == whole[shown]) << line;
                EXPECT_TRUE(Telling::among(way, shown).sequel ==
                            Telling::among(whole, shown).sequel)
                    << line;
            }
            shortened += way.size() < whole.size() ? 1 : 0;
        }
    }
    EXPECT_EQ(shortened, 20);
}

TEST(Worksheets, TellOnlyOfLargerTuplesThatACellMayLackADigit)
{
    EXPECT_FALSE(adviceOn(Technique::NakedPair).contains("need not have"));
    EXPECT_TRUE(adviceOn(Technique::NakedTriple).contains("need not have"));
}

TEST(Worksheet, ItsTechniqueIsTheNextStepOfEachPosition)
{
    for (const Order& order :
         {Order{.required = Technique::NakedSingle}, Order{.required = Technique::HiddenPair},
          Order{.required = Technique::XyWing},
          Order{.required = Technique::RuleOf45}.forKind({6, {Variant::Killer}})}) {
        Booklet booklet = bookletOfNew(PlannedSection::worksheet({order, 3}));
        ASSERT_EQ(booklet.puzzles.size(), 3);
        EXPECT_EQ(std::ranges::count(booklet.puzzles, booklet.examples.at(0).state(),
                                     &PrintedPuzzle::state),
                  0);
        booklet.puzzles.push_back(booklet.examples.at(0));
        for (const PrintedPuzzle& puzzle : booklet.puzzles) {
            const Position printed = puzzle.startOfSolution(false);
            EXPECT_EQ(easiestProvedStep(printed, {}).value().technique, order.required);
            EXPECT_EQ(exerciseStepOf(*order.required, printed, {}).value().technique,
                      order.required);
        }
    }
}

TEST_F(Pdf, AWorksheetHasAnIntroductionPositionsWithMarksAndWorkedAnswers)
{
    print("--worksheet x-wing:4 --per-page 6 --seed 1");
    const QStringList pages = pagesOf(pdf);
    ASSERT_EQ(pages.size(), 4);
    EXPECT_THAT(pages[0].simplified(),
                testing::AllOf(Mentions("Worksheet: X-Wing"), Mentions("How to find it"),
                               Mentions("corners of a rectangle"), Mentions("Your turn")));
    EXPECT_EQ(pages[1].count("Find: X-Wing"), 4);
    // More digits than the grids have cells.
    EXPECT_GT(pages[1].count(QRegularExpression(R"(\d)")), 4 * (81 + 18 + 20));
    EXPECT_EQ(allTextIn(pdf).count(QRegularExpression(R"(Figure \d-1: X-Wing)")), 4);
    for (const std::vector<Word>& page : wordsIn(pdf)) {
        expectTidy(page, PageLayout({}).inner);
    }
}

TEST_F(Pdf, AWorksheetsIntroductionStaysLargeInLargePrint)
{
    print("--worksheet x-wing:1 --large-print --seed 1");
    const std::vector<std::vector<Word>> pages = wordsIn(pdf);
    const auto heightOf = [&](std::size_t page, const char* text) {
        const auto word = std::ranges::find(pages.at(page), text, &Word::text);
        return word != pages[page].end() ? word->box.height() : 0;
    };
    const qreal inAnswer = heightOf(3, "corners");
    ASSERT_GT(inAnswer, 0);
    EXPECT_GE(heightOf(0, "numbered"), inAnswer - 1);
    EXPECT_GE(heightOf(1, "corners"), inAnswer - 1);
    for (const std::vector<Word>& page : pages) {
        expectTidy(page, PageLayout({.largePrint = true}).inner);
    }
}

TEST(Typesetting, JoinsLettersAndComposesAccents)
{
    const auto widthOf = [](const QString& text) {
        return TextBlock(text, typeface(100), 1e5).width();
    };
    // The letter ain is much narrower inside a word.
    EXPECT_LT(widthOf(QString(8, u'ع')), 0.9 * 8 * widthOf(QString(u'ع')));
    EXPECT_NEAR(widthOf("か\u3099"), widthOf("が"), 1);
}

TEST_F(Pdf, SaysWhichCharactersNoFontHas)
{
    // These fonts have Arabic, but no kanji and nothing that can shape Devanagari.
    const QString fonts = folder.filePath("fonts.conf");
    writeFile(fonts, "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>" +
                         folder.path().toUtf8() + "</cachedir></fontconfig>");
    const Outcome outcome =
        run(CLI_PROGRAM, {"print", "--output", pdf, "--title", "نادي 週 न", pairGivens}, {},
            {"FONTCONFIG_FILE=" + fonts});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, testing::AllOf(Mentions("週 (U+9031)"), Mentions("न (U+0928)")));
    EXPECT_EQ(outcome.errors.count("U+"), 2);
    EXPECT_EQ(outcome.errors.count(u'\n'), 1);
    EXPECT_EQ(pagesOf(pdf).at(0).count("□"), 2);
}

using PrintFromWindow = Window;

TEST_F(PrintFromWindow, TheCurrentPuzzle)
{
    const QString pdf = folder.filePath("current.pdf");
    answering([] { press("Ctrl+P"); }, {clickSavePdf, naming(pdf)});
    EXPECT_THAT(puzzlesOn(pdf, 1), testing::ElementsAre(pairGivens));
    EXPECT_THAT(answersOn(pdf, 2), testing::ElementsAre(pairSolution));
}

TEST_F(PrintFromWindow, NewPuzzlesArePreviewedPrintedAndKept)
{
    const QString pdf = folder.filePath("new.pdf");
    Grid previewed;
    const auto compose = [&](QWidget& dialog) {
        const QImage current = previewIn(dialog);
        EXPECT_FALSE(current.isNull());
        press("Tab Tab Tab 3 Alt+N");
        EXPECT_TRUE(QTest::qWaitFor([&] { return previewIn(dialog) != current; }));
        EXPECT_EQ(Driver::findIn<QLabel>(dialog, "sheetNumber").text(), "1 / 4");
        press("Alt+G 4");
        previewIn(dialog);
        EXPECT_EQ(Driver::findIn<QLabel>(dialog, "sheetNumber").text(), "1 / 2");
        previewed = Driver::findIn<PagePreview>(dialog).gathered()->booklet.puzzles.at(2).givens();
        clickSavePdf(dialog);
    };
    answering([] { press("Ctrl+P"); }, {compose, naming(pdf)});
    const QStringList grids = puzzlesOn(pdf, 1, {.perPage = PerPage::Four});
    ASSERT_EQ(grids.size(), 3);
    EXPECT_EQ(gridOf(grids[2]), previewed);
    EXPECT_EQ(cli({"solve"}, grids.join(u'\n')).lines(), answersOn(pdf, 2));
    EXPECT_EQ(ui->scene().sheet.givens, gridOf(pairGivens));
    const CollectionStore collections = ui->player.library().collections();
    EXPECT_EQ(collections.puzzle({collections.all().at(0).id, 2}).value().givens, previewed);
    EXPECT_THAT(ui->notice(), Mentions(collections.all().at(0).name));
}

TEST_F(PrintFromWindow, ACollectionWithoutItsImproperPuzzles)
{
    ui->player.library().collections().add(
        "Mixed", {libraryLine(stateOf(ambiguousGivens)), libraryLine(stateOf(hiddenPairPosition))});
    const QString pdf = folder.filePath("mixed.pdf");
    const auto compose = [](QWidget& dialog) {
        Driver::findIn<QAction>(dialog, "fromCollection").trigger();
        clickSavePdf(dialog);
    };
    answering([] { press("Ctrl+P"); }, {compose, naming(pdf)});
    EXPECT_EQ(gridOf(puzzlesOn(pdf, 1).at(0)), stateOf(hiddenPairPosition).digits);
    EXPECT_THAT(ui->notice(), Mentions("left out of “Mixed”: 1 in all, starting with No. 1"));
}

TEST_F(PrintFromWindow, AWorksheetWithItsKeyApartAndATitleThatNoFontHas)
{
    const QString pdf = folder.filePath("sheet.pdf");
    const auto compose = [](QWidget& dialog) {
        Driver::findIn<QAction>(dialog, "pointing").trigger();
        Driver::findIn<QComboBox>(dialog, "answers")
            .setCurrentIndex(static_cast<int>(AnswerPlace::Apart));
        Driver::findIn<QLineEdit>(dialog, "title").setText(QChar(0xFDD0));
        EXPECT_THAT(Driver::findIn<QLabel>(dialog, "shortfalls").text(), Mentions("U+FDD0"));
        clickSavePdf(dialog);
    };
    answering([] { press("Ctrl+P"); }, {compose, naming(pdf)});
    EXPECT_EQ(allTextIn(pdf).count("Find: Pointing"), 6);
    EXPECT_THAT(allTextIn(pdf), testing::Not(Mentions("Figure")));
    EXPECT_THAT(allTextIn(folder.filePath("sheet-answers.pdf")), Mentions("Figure 6-1: Pointing"));
    EXPECT_THAT(ui->notice(), Mentions("sheet-answers.pdf"));
}

} // namespace
} // namespace tokisuji

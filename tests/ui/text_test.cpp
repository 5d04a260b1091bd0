#include "core/hints/hint_service.h"
#include "tests/app/process.h"
#include "ui/text/eureka.h"
#include "ui/text/lists.h"
#include "ui/text/names.h"
#include "ui/text/sentences.h"
#include "ui/text/verdicts.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace tokisuji {
namespace {

class Wording : public testing::Test {
protected:
    void TearDown() override { setLanguage(Language::English); }

    static QString firstHintOf(const char* line)
    {
        const Position position(stateOf(line));
        return textOf(framesOf(pathToNextDigit(position).steps.front(), position));
    }
};

TEST_F(Wording, APairInARowAndABox)
{
    EXPECT_EQ(
        firstHintOf(pairPosition),
        "Look at row 1. Only 3 and 4 fit in r1c7 and r1c9. Whichever way round they go, these "
        "two cells use up both digits. So erase 4 from r1c3 and 3 from r1c6. The two cells "
        "also share the top-right box, so erase 3 and 4 from r2c9 too. That leaves only 2 for "
        "r1c3.");
    setLanguage(Language::Japanese);
    EXPECT_EQ(firstHintOf(pairPosition),
              "1行目に注目しましょう。1行7列と1行9列には、3と4しか入りません。"
              "どちらの並びでも、この2マスで3と4を使い切ります。"
              "だから、1行3列の4と1行6列の3は消せます。"
              "この2マスは上段右ブロックにもあるので、2行9列の3と4も消せます。"
              "すると、1行3列には2だけが残ります。");
}

TEST_F(Wording, RemovalsAreGroupedTheShorterWay)
{
    const Erasures byDigit{candidatesNamed("1r1c1 1r1c2 1r1c3 2r1c2")};
    const Erasures byCell{candidatesNamed("1r1c1 2r1c1 3r1c1 1r1c2 2r1c2 3r1c2")};
    EXPECT_EQ(listOf(byDigit), "1 from r1c1 and r1c3, and 1 and 2 from r1c2");
    EXPECT_EQ(listOf(byCell), "1, 2 and 3 from r1c1 and r1c2");
    setLanguage(Language::Japanese);
    EXPECT_EQ(listOf(byCell), "1行1列と1行2列の1・2・3");
}

TEST_F(Wording, EveryStepOfEveryFixtureIsWholeInBothLanguages)
{
    const QRegularExpression japanese(R"([\p{Han}\p{Hiragana}])");
    const QRegularExpression english("[a-z]{2}");
    for (const Language language : allLanguages) {
        setLanguage(language);
        for (const TechniqueInfo& info : basicLadder()) {
            Position position(puzzleRequiring(info.technique));
            for (const Step& step : solutionPath(position).steps) {
                for (const Explanation& side : explanationsOf(step, position)) {
                    const QString text = textOf(side.frames);
                    EXPECT_NE(titleOf(step, side), "");
                    EXPECT_FALSE(text.contains(u'%') || text.contains("  ") || text.contains(" ."))
                        << text;
                    EXPECT_EQ(text.contains(japanese), language == Language::Japanese) << text;
                    EXPECT_EQ(text.contains(english), language == Language::English) << text;
                }
                apply(step, position);
            }
        }
    }
}

TEST_F(Wording, EveryTechniqueAboveHardIsExplainedInBothLanguages)
{
    const QRegularExpression japanese(R"(\p{Hiragana})");
    for (const Example& example : examples()) {
        const Position position(stateOf(example.line));
        const Step step = stepsOf(example.technique, position).at(0);
        EXPECT_EQ(eurekaOf(step), example.notation);
        for (const Language language : allLanguages) {
            setLanguage(language);
            const QString text = textOf(framesOf(step, position));
            EXPECT_FALSE(text.contains(u'%') || text.contains("  ") || text.contains(" .")) << text;
            EXPECT_EQ(text.contains(japanese), language == Language::Japanese) << text;
            for (const Cell cell : cellsOf(step.place | step.remove)) {
                EXPECT_THAT(text, Mentions(nameOf(cell)));
            }
        }
    }
}

TEST_F(Wording, AChainGoesLinkByLink)
{
    const Position position(stateOf(exampleOf(Technique::Skyscraper).line));
    const Frames frames = framesOf(stepsOf(Technique::Skyscraper, position).at(0), position);
    ASSERT_EQ(frames.size(), 4);
    EXPECT_EQ(textOf({frames[1]}),
              "Suppose that 6 is not in r4c7. Then the 6 of column 7 must be in r7c7.");
    EXPECT_EQ(textOf({frames[2]}),
              "That keeps 6 out of r7c2. Then the 6 of column 2 must be in r6c2.");
    EXPECT_THAT(textOf({frames[3]}), Mentions("6 is in r4c7 or r6c2."));
}

TEST_F(Wording, AnImproperPuzzleIsExplainedByItsCells)
{
    const auto why = [](const QString& line) {
        return whyImproper(gridOf(line), solve(gridOf(line)));
    };
    EXPECT_EQ(why(pairGivens), "");
    EXPECT_EQ(why(repeatedGivens), "The given 6 is repeated in row 1, at r1c1 and r1c3.");
    EXPECT_THAT(why(unsolvableGivens), testing::AllOf(Mentions("no solution"), Mentions("r1c3")));
    EXPECT_THAT(why(".123456789" + QString(71, u'.')), Mentions("no digit fits in r1c1"));
    EXPECT_THAT(why(ambiguousGivens), Mentions("several solutions"));
}

TEST_F(Wording, TheClockShowsHoursOnlyWhenThereAreAny)
{
    EXPECT_EQ(clockText(std::chrono::milliseconds(402999)), "06:42");
    EXPECT_EQ(clockText(std::chrono::seconds(3725)), "1:02:05");
}

QSet<QString> placeHoldersIn(const QString& text)
{
    QSet<QString> found;
    for (const auto& match : QRegularExpression(R"(%\d|&\w)").globalMatch(text)) {
        found << match.captured().toUpper();
    }
    return found;
}

/// Extracts the strings from the source afresh, so a string that nobody ran lupdate on fails too.
TEST(Translation, EveryStringInTheSourceIsTranslated)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("tokisuji_ja.ts");
    writeFile(path, contentOf(SOURCE_DIR "/translations/tokisuji_ja.ts"));
    qputenv("LUPDATE", LUPDATE_PROGRAM);
    const Outcome update = run(SOURCE_DIR "/scripts/update-translations", {path});
    ASSERT_EQ(update.status, 0);
    EXPECT_EQ(update.errors, "");

    const QStringList keptInLatin{
        "2-String Kite", "Empty Rectangle", "W-Wing", "BUG+1", "Sue de Coq", "AIC", "ALS-XZ"};
    int messages = 0;
    QString source;
    QXmlStreamReader xml(contentOf(path));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.name() == u"translation") {
            ++messages;
            EXPECT_FALSE(xml.attributes().hasAttribute("type")) << source;
            const QString translation = xml.readElementText();
            EXPECT_NE(translation, "") << source;
            EXPECT_TRUE(translation != source || keptInLatin.contains(source)) << source;
            EXPECT_EQ(placeHoldersIn(translation), placeHoldersIn(source)) << source;
            EXPECT_FALSE(translation.contains("数独")) << "a trademark in Japan";
        }
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_GT(messages, 300);
}

} // namespace
} // namespace tokisuji

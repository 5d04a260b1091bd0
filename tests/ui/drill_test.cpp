#include "core/hints/proved.h"
#include "core/learn/pointers.h"
#include "tests/support/puzzles.h"
#include "ui/session/course.h"
#include "ui/session/player.h"
#include "ui/session/rounds.h"
#include "ui/session/study.h"

#include <QTemporaryDir>

namespace tokisuji {
namespace {

void clickAndType(Drill& drill, const char* candidates)
{
    for (const Candidate each : candidatesNamed(candidates)) {
        drill.click(each);
        drill.pressDigit(each.digit());
    }
}

void pickThePair(Drill& drill)
{
    for (const Candidate each : candidatesNamed("3r1c7 3r1c9")) {
        drill.click(each);
    }
    clickAndType(drill, "4r1c3 3r1c6 3r2c9 4r2c9");
}

TEST(Drill, ClickingATargetToTypeItsCandidateLeavesThePatternAlone)
{
    Drill drill(Technique::NakedPair, stateOf(pairPosition));
    pickThePair(drill);
    EXPECT_EQ(drill.attempt().cells, cellsNamed("r1c7 r1c9"));
    drill.check();
    EXPECT_EQ(drill.score(), Score::Unaided);
    EXPECT_EQ(drill.reasoning().value().frame().announced, candidatesNamed("2r1c3").first());
}

TEST(Drill, NudgesGiveTheDigitsTheHouseAndACellAndThenThePlayerCanStillFinish)
{
    Drill drill(Technique::NakedPair, stateOf(pairPosition));
    const Theme& theme = themeOf(Preferences().theme);
    for (const char* told : {"3 and 4", "row 1", "r1c7"}) {
        EXPECT_FALSE(drillCard(drill, theme, false).body.contains(told));
        drill.nudge();
        EXPECT_THAT(drillCard(drill, theme, false).body, Mentions(told));
        EXPECT_EQ(drill.score(), std::nullopt);
    }
    Drill shown = drill;
    pickThePair(drill);
    drill.check();
    EXPECT_EQ(drill.score(), Score::Helped);

    shown.nudge();
    shown.hideAnswer();
    pickThePair(shown);
    shown.check();
    EXPECT_TRUE(shown.isRight());
    EXPECT_EQ(shown.score(), Score::Missed);
}

TEST(Drill, AnUncheckedDigitIsNotDrawnAsProved)
{
    Random random(1);
    Drill drill(Technique::HiddenSingle, exerciseOn(Technique::HiddenSingle, 0, random));
    const Candidate right = drill.model().place.first();
    drill.toggleCandidate(right);
    const Scene scene = drillScene(drill, {});
    EXPECT_EQ(scene.sheet.digits.at(right.cell()), right.digit());
    EXPECT_EQ(scene.figure.placed, CandidateSet{});
}

TEST(Drill, TheTaskNamesTheCellsThatARightAnswerHas)
{
    using enum Technique;
    for (const auto& [technique, words, cells] :
         {std::tuple(Skyscraper, "the four cells", 4),
          {TwoStringKite, "the four cells", 4},
          {TurbotFish, "the four cells", 4},
          {XyWing, "those three cells", 3},
          {XyzWing, "those three cells", 3},
          {WWing, "those cells and both ends", 4},
          {UniqueRectangle1, "its four corners,", 4},
          {UniqueRectangle2, "its four corners,", 4},
          {UniqueRectangle4, "its four corners,", 4},
          {UniqueRectangle5, "its four corners,", 4},
          {UniqueRectangle6, "its four corners,", 4},
          {HiddenRectangle, "its four corners,", 4},
          {AvoidableRectangle, "its four corners,", 4},
          {JuniorExocet, "two base cells and its two targets", 4}}) {
        SCOPED_TRACE(infoOf(technique).id);
        for (const PuzzleState& state : positionsFor(technique)) {
            const Drill drill(technique, state);
            EXPECT_THAT(drillCard(drill, lightTheme(), false).body, Mentions(words));
            EXPECT_EQ(attemptAt(drill.model(), drill.position()).cells.size(), cells);
        }
    }
}

TEST(Drill, OfTheChoicesInAMixedRoundJustOneApplies)
{
    const TechniqueSet known = chapterOn(Technique::Aic)->taught;
    Random random(3);
    for (int round = 0; round < 100; ++round) {
        const Drill drill = mixedDrill(known, known, round % Chapter::usualExercises, random);
        for (const Technique choice : drill.choices()) {
            EXPECT_EQ(provedStepsOf(choice, drill.position()).empty(), choice != drill.technique());
        }
        EXPECT_GE(drill.choices().size(), 2) << infoOf(drill.technique()).id;
    }
}

class Studying : public testing::Test {
protected:
    QTemporaryDir folder;
    Player player{{folder.filePath("data"), folder.filePath("settings.ini")}};
    Study study{player.learner(),
                player.settings(),
                Rules(),
                lessonOn(Technique::NakedPair),
                Technique::NakedPair,
                1};
};

TEST_F(Studying, EscapeClearsThePicksAndKeepsTheExercise)
{
    study.turnTo(Study::Page::Practice);
    const Grid before = study.drill().position().digits();
    study.practise([](Drill& drill) { drill.click(drill.position().allCandidates().first()); });
    EXPECT_TRUE(study.escape());
    EXPECT_TRUE(study.drill().attempt() == Attempt{});
    EXPECT_EQ(study.drill().position().digits(), before);
}

TEST_F(Studying, AHighlightStaysWhileCellsArePicked)
{
    study.turnTo(Study::Page::Practice);
    study.highlight({Digit::of(5), true});
    study.practise([](Drill& drill) { drill.click(drill.position().allCandidates().first()); });
    EXPECT_EQ(study.scene().filter, DigitSet{Digit::of(5)});
    EXPECT_EQ(study.scene().twoCandidates, study.drill().position().cellsWithCandidates(2, 2));
}

TEST_F(Studying, AMixedRoundKeepsItsScore)
{
    study.begin(Study::Round::Mixed);
    EXPECT_EQ(study.card().kicker, "Mixed round");
    study.practise([](Drill& drill) {
        drill.choose(drill.technique());
        drill.toggleCandidate(drill.model().place.first());
        drill.check();
    });
    EXPECT_EQ(study.card().kicker, "Mixed round: 1 of 1 right first time");
    study.perform(Card::Action::Practise);
    for (int nudge = 0; nudge <= Pointers::count; ++nudge) {
        study.perform(Card::Action::Nudge);
    }
    EXPECT_EQ(study.card().kicker, "Mixed round: 1 of 2 right first time");
    study.begin(Study::Round::Mixed);
    EXPECT_EQ(study.card().kicker, "Mixed round");
}

TEST_F(Studying, AMissIsSuggestedAndAPassInThePlacementIsNot)
{
    study.begin(Study::Round::Placement);
    study.perform(Card::Action::Pass);
    EXPECT_TRUE(player.learner().suggestions().empty());
    study.practiseAside(Technique::XWing);
    study.practise([](Drill& drill) { drill.click(drill.position().allCandidates().first()); });
    study.perform(Card::Action::Advance);
    EXPECT_THAT(player.learner().suggestions(), testing::ElementsAre(Technique::XWing));
}

TEST_F(Studying, TheCourseOpensWhereItWasLeft)
{
    const Chapter& wing = *chapterOn(Technique::XWing);
    player.learner().placeAt(wing);
    study.followCourse();
    while (study.page() != Study::Page::Practice) {
        study.perform(Card::Action::Advance);
    }
    study.practiseAside(Technique::Pointing);

    Study later(player.learner(), player.settings(), Rules(), syllabus().front(),
                Technique::FullHouse);
    later.followCourse();
    EXPECT_EQ(later.chapter(), &wing);
    EXPECT_EQ(later.card().kicker, "Exercise 1 of 3");
}

} // namespace
} // namespace tokisuji

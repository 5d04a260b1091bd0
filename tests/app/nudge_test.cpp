#include "core/hints/grade.h"
#include "core/hints/proved.h"
#include "tests/app/printed_pages.h"
#include "ui/print/glossary.h"
#include "ui/print/nudge.h"
#include "ui/text/names.h"

namespace tokisuji {
namespace {

TEST(Nudges, AskABeginnerAboutADigitThatHasOnePlaceInItsHouse)
{
    std::map<QString, int> openings;
    const QRegularExpression question(R"(Where can (\d) go in (.*)\?)");
    for (const PrintedPuzzle& puzzle :
         bookletOfNew(PlannedSection::ofNew({{Level::Beginner}, 100})).puzzles) {
        Position position(puzzle.state());
        const QStringList lines = nudgeFor(position, {}).text.split(u'\n');
        ASSERT_EQ(lines.size(), 2);
        const auto placesAskedIn = [&](const QString& line) {
            const auto match = question.match(line);
            const Rules& rules = position.rules();
            const HouseSet named = (rules.lines() | rules.boxes()).where([&](House house) {
                return nameOf(house, rules) == match.captured(2);
            });
            EXPECT_TRUE(named.isSingle()) << line;
            return position.places(Digit::of(match.captured(1).toInt()), named.first());
        };
        EXPECT_TRUE(placesAskedIn(lines[0]).isSingle()) << lines[0];
        EXPECT_THAT(lines[1], Mentions("Stuck with about"));
        EXPECT_FALSE(placesAskedIn(lines[1]).empty()) << lines[1];
        EXPECT_NE(question.match(lines[1]).captured(), question.match(lines[0]).captured());
        ++openings[question.match(lines[0]).captured(2)];
    }
    EXPECT_GE(openings.size(), 9);
    EXPECT_THAT(openings, testing::Each(testing::Pair(testing::_, testing::Lt(25))));
}

TEST(Nudges, PointToTheTechniqueThatAPuzzleRequiresWhereTheEasierOnesRunOut)
{
    const Order order{.required = Technique::XWing};
    for (const PrintedPuzzle& puzzle : bookletOfNew(PlannedSection::ofNew({order, 8})).puzzles) {
        Position position(puzzle.state());
        const Nudge nudge = nudgeFor(position, {});
        const auto match =
            QRegularExpression(R"(try X-Wing: Look at where (\d) can go)").match(nudge.text);
        ASSERT_TRUE(match.hasMatch()) << nudge.text;
        EXPECT_TRUE(nudge.named.contains(Technique::XWing));
        workThrough(position, narrowed({}, [](Technique each) { return each < Technique::XWing; }));
        EXPECT_THAT(nudge.text,
                    Mentions(QString("With %1 cells left").arg(position.emptyCells().size())));
        EXPECT_TRUE(
            std::ranges::any_of(provedStepsOf(Technique::XWing, position), [&](const Step& step) {
                return step.remove.first().digit().value() == match.captured(1).toInt();
            }));
    }
}

TEST(Nudges, LeadAllTheWayOrSayThatTheyDoNot)
{
    std::map<Level, int> whole;
    int gapped = 0;
    for (const Level level : {Level::Medium, Level::Hard, Level::Expert}) {
        for (const PrintedPuzzle& puzzle :
             bookletOfNew(PlannedSection::ofNew({{level}, 40})).puzzles) {
            Position position(puzzle.state());
            const Nudge nudge = nudgeFor(position, {});
            EXPECT_LE(nudge.text.count("try "), 5) << nudge.text;
            if (nudge.text.contains("steps that have no hint")) {
                ++gapped;
                continue;
            }
            workThrough(position, narrowed({}, [&](Technique each) {
                            return isSingle(each) || nudge.named.contains(each);
                        }));
            EXPECT_TRUE(position.isFull()) << nudge.text;
            ++whole[level];
        }
    }
    EXPECT_GT(gapped, 0);
    EXPECT_GE(whole[Level::Medium], 36);
    EXPECT_GE(whole[Level::Hard], 20);
}

TEST(Nudges, ExplainOnlyTheHousesThatTheirGridsHave)
{
    const QString terms = termsFor({}, {HouseKind::Row, HouseKind::Diagonal}).join(u' ');
    EXPECT_THAT(terms, testing::AllOf(Mentions("falling"), testing::Not(Mentions("windows"))));
    EXPECT_THAT(termsFor({}, houseKindsOf(Rules())).join(u' '), testing::Not(Mentions("falling")));
}

TEST(Nudges, NeedNoFigureAndEveryTechniqueHasItsWords)
{
    for (const Example& example : examples()) {
        EXPECT_THAT(
            nudgeTowards(example.technique, Position(stateOf(example.line)), {}).text.toStdString(),
            testing::AllOf(testing::ContainsRegex("(Look at|Start from).*[1-9]"),
                           testing::Not(testing::ContainsRegex("tinted|circle|%"))));
    }
    for (const TechniqueInfo& info : ladder()) {
        EXPECT_NE(definitionOf(info.technique), "") << info.id;
        EXPECT_NE(adviceOn(info.technique), "") << info.id;
    }
}

} // namespace
} // namespace tokisuji

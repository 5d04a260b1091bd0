#include "tests/app/process.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tokisuji {
namespace {

QJsonObject whyOf(const QString& candidate, const QString& position)
{
    const Outcome outcome = run(CLI_PROGRAM, {"why", candidate, position, "--json"});
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return QJsonDocument::fromJson(outcome.output.toUtf8()).object();
}

TEST(WhyCommand, GivesAVerdictAndItsSteps)
{
    const QJsonObject ruledOut = whyOf("4r2c9", pairPosition);
    EXPECT_EQ(ruledOut["verdict"].toString(), "ruled-out");
    EXPECT_EQ(ruledOut["steps"][0]["technique"].toString(), "naked-pair");

    const QJsonObject forced = whyOf("2r1c3", pairPosition);
    EXPECT_EQ(forced["verdict"].toString(), "forced");
    EXPECT_EQ(forced["steps"].toArray().last().toObject()["place"].toArray(), QJsonArray{"2r1c3"});

    const QJsonObject blocked = whyOf("7r1c3", pairPosition);
    EXPECT_EQ(blocked["digit"].toString(), "7r1c5");
    EXPECT_EQ(blocked["steps"], QJsonArray());
}

TEST(WhyCommand, KeepsAnEarlierStepApartFromThoseThatApplyNow)
{
    const QJsonObject removed = whyOf("4r2c9", QString(pairPosition).chopped(2) + "429::");
    EXPECT_EQ(removed["verdict"].toString(), "removed");
    EXPECT_EQ(removed["steps"], QJsonArray());
    EXPECT_EQ(removed["earlier_steps"][0]["technique"].toString(), "naked-pair");
}

TEST(WhyCommand, PutsMistakesFirstAndRefusesWhatIsNoCandidate)
{
    EXPECT_EQ(whyOf("4r2c9", QString(pairPosition).chopped(2) + "213::")["mistakes"].toArray(),
              QJsonArray{"r1c3"});
    for (const QStringList& words : {QStringList{"why"}, {"why", "0r1c1", pairGivens}}) {
        const Outcome outcome = run(CLI_PROGRAM, words);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, Mentions("4r6c5"));
    }
}

} // namespace
} // namespace tokisuji

#include "core/exact/solver.h"
#include "tests/app/process.h"
#include "tests/ui/window_fixture.h"

#include <QCheckBox>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace tokisuji {
namespace {

TEST(TimeLimit, EndsOnePuzzleAndLeavesTheNextItsOwnTime)
{
    const QString truth = QString::fromStdString(notation(
        solve(Position(stateOf(slowPuzzle()))).found.at(0).entriesIn(Rules().cells()).first()));
    for (const QStringList& command : QList<QStringList>{
             {"rate"}, {"explain"}, {"explain", "--shortest"}, {"hint"}, {"why", truth}}) {
        SCOPED_TRACE(command.join(u' ').toStdString());
        const Outcome outcome =
            cli(command + QStringList{"--time-limit", "0.5", "--json", "--jobs", "1"},
                slowPuzzle() + "\n" + pairGivens);
        EXPECT_EQ(outcome.status, 1);
        EXPECT_EQ(outcome.errors.count("Time ran out"), 1);
        ASSERT_EQ(outcome.lines().size(), 2);
        const QJsonObject cut = QJsonDocument::fromJson(outcome.lines()[0].toUtf8()).object();
        EXPECT_TRUE(cut["stuck"].toBool());
        EXPECT_FALSE(cut.contains("rating"));
        EXPECT_EQ(outcome.lines()[1],
                  cli(command + QStringList{"--json"}, pairGivens).lines().at(0));
    }
}

TEST(TimeLimit, IsNamedInWordsToo)
{
    EXPECT_THAT(cli({"explain", "--time-limit", "0.1", slowPuzzle()}).lines().last(),
                Mentions("Time ran out"));
    EXPECT_THAT(cli({"rate", "--time-limit", "0.1", slowPuzzle()}).output, Mentions("\tstuck\t>="));
}

TEST(TimeLimit, MustBeANumberAboveZero)
{
    for (const char* limit : {"0", "-1", "soon", "nan"}) {
        const Outcome outcome = cli({"hint", "--time-limit", limit, pairGivens});
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.errors, Mentions("seconds above 0"));
    }
}

TEST(TimeLimit, AHintHasOneWithoutAsking)
{
    const Outcome outcome = cli({"hint", "--notation", slowPuzzle()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.output, Mentions("\n1. "));
    EXPECT_THAT(outcome.errors, Mentions("Time ran out"));
}

TEST(WorkedSolutions, StopOnASignalAndLeaveNoFile)
{
    const QTemporaryDir folder;
    const auto files = [&] { return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden); };
    QProcess process;
    process.start(CLI_PROGRAM,
                  {"print", "--worked", "--output", folder.filePath("slow.pdf"), slowPuzzle()});
    ASSERT_TRUE(process.waitForStarted());
    // Linux lists the signals that a process catches. SIGTERM is the fifteenth bit.
    ASSERT_TRUE(QTest::qWaitFor(
        [&] {
            const QString status = contentOf(QString("/proc/%1/status").arg(process.processId()));
            return (status.section("SigCgt:", 1).section(u'\n', 0, 0).toULongLong(nullptr, 16) &
                    0x4000U) != 0;
        },
        60000));
    // The search is under way once the process has worked on for a fifth of a second.
    const auto ticksOfWork = [&] {
        const QString stat = contentOf(QString("/proc/%1/stat").arg(process.processId()));
        return stat.section(u')', -1).section(u' ', 12, 12).toInt();
    };
    const int before = ticksOfWork();
    ASSERT_TRUE(QTest::qWaitFor([&] { return ticksOfWork() >= before + 20; }, 60000));
    process.terminate();
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitCode(), 1);
    EXPECT_THAT(QString(process.readAllStandardError()), Mentions("Printing was stopped"));
    EXPECT_THAT(files(), testing::IsEmpty());
}

using SlowPrinting = Window;

TEST_F(SlowPrinting, IsCancelledAndTheDialogStaysUsable)
{
    Driver::paste(slowPuzzle());
    ASSERT_EQ(ui->player.session().game().puzzle().removed, stateOf(slowPuzzle()).removed);
    const QString pdf = folder.filePath("slow.pdf");
    int cancelled = 0;
    QTimer watch;
    watch.callOnTimeout([&] {
        if (auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
            ++cancelled;
            QTest::keyClick(progress, Qt::Key_Escape);
        }
    });
    watch.start(5);
    const auto compose = [](QWidget& dialog) {
        for (QCheckBox* box : dialog.findChildren<QCheckBox*>()) {
            box->setChecked(box->text().contains("Worked"));
        }
        QTest::mouseClick(&Driver::findIn<QPushButton>(dialog, "savePdf"), Qt::LeftButton);
        EXPECT_TRUE(dialog.isVisible());
    };
    answering([] { press("Ctrl+P"); }, {compose, naming(pdf)});
    EXPECT_EQ(cancelled, 1);
    EXPECT_FALSE(QFile::exists(pdf));
}

} // namespace
} // namespace tokisuji
